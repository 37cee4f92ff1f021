//! The words of the player's screens, from this crate's catalogues.

pub mod achievements {
    tilefair_text::messages!("achievements");
}

pub mod app {
    tilefair_text::messages!("app");
}

pub mod campaign {
    tilefair_text::messages!("campaign");
}

pub mod fairground {
    tilefair_text::messages!("fairground");
}

pub mod fairness {
    tilefair_text::messages!("fairness");
}

pub mod gamepad {
    tilefair_text::messages!("gamepad");
}

pub mod home {
    tilefair_text::messages!("home");
}

pub mod keeping {
    tilefair_text::messages!("keeping");
}

pub mod language {
    tilefair_text::messages!("language");
}

pub mod leaders {
    tilefair_text::messages!("leaders");
}

pub mod loading {
    tilefair_text::messages!("loading");
}

pub mod manual {
    tilefair_text::messages!("manual");
}

pub mod map {
    tilefair_text::messages!("map");
}

pub mod options {
    tilefair_text::messages!("options");
}

pub mod play {
    tilefair_text::messages!("play");
}

pub mod records {
    tilefair_text::messages!("records");
}

pub mod result {
    tilefair_text::messages!("result");
}

pub mod review_screen {
    tilefair_text::messages!("review_screen");
}

pub mod rewards {
    tilefair_text::messages!("rewards");
}

pub mod sharing {
    tilefair_text::messages!("sharing");
}

pub mod standalone {
    tilefair_text::messages!("standalone");
}

pub mod today {
    tilefair_text::messages!("today");
}

pub mod circles {
    tilefair_text::messages!("circles");
}

pub mod standing {
    tilefair_text::messages!("standing");
}

pub mod sync {
    tilefair_text::messages!("sync");
}
