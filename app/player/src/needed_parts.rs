//! Which parts each screen and each message needs.
//!
//! The answer may grow as parts arrive: a link's game is known only once links can be read.

use tilefair_core::GameId;
use tilefair_module::Part::{self, Actions, Animation, Campaign, Files, Game, Links, Menus, Online, Studio, Toml};

use crate::campaign;
use crate::campaigns::Campaigns;
use crate::context::Context;
use crate::dialog::Dialog;
use crate::link_cache::parts_for_link;
use crate::message::{HelpKind, LinkMessage, Message, PlayMessage};
use crate::route::{CampaignId, Route, Slot};
use crate::saves::SaveSlot;
use crate::storage::PAIRING;

/// A new player's level opens with a sentence to read, and a link on a page of its own. So both are shown before the
/// app can act, and are read while the rest of it arrives.
pub(crate) fn parts_for_route(context: &Context, route: &Route) -> Vec<Part> {
    let waits_for_a_press = matches!(route, Route::Play(_, Slot::Level(CampaignId::Game(_), _)) | Route::Link(_));
    let mut parts = for_screen(context, route);
    if context.is_standalone {
        parts.retain(|&part| crate::standalone::has_part(part));
        parts.extend([vec![Menus], for_campaign(context, CampaignId::Own)].concat());
    }
    if context.can_act() || !waits_for_a_press || !context.device.storage.is_empty() {
        let games = parts.iter().filter_map(|part| if let Game(game) = *part { Some(game) } else { None });
        parts.extend(parts_for_acting(games.collect::<Vec<_>>()));
    }
    parts
}

/// What any action needs, where these games are on show.
pub(crate) fn parts_for_acting(games: impl IntoIterator<Item = GameId>) -> Vec<Part> {
    games.into_iter().map(Animation).chain([Actions]).collect()
}

fn for_screen(context: &Context, route: &Route) -> Vec<Part> {
    match *route {
        Route::Home | Route::Today => context.games.ids().map(Campaign).chain([Menus]).collect(),
        Route::Fairness | Route::Records => vec![Menus],
        Route::Start(game) | Route::Map(CampaignId::Game(game)) => vec![Menus, Toml, Game(game), Campaign(game)],
        Route::HowToPlay(game) => vec![Menus, Game(game), Campaign(game)],
        Route::Days(game) => vec![Menus, Game(game)],
        Route::Leaderboard(contest) => vec![Menus, Toml, Game(contest.game())],
        Route::Map(id) => [vec![Menus], for_campaign(context, id)].concat(),
        Route::Play(game, ref slot) => for_play(context, game, slot),
        Route::Review(game) => for_review(game),
        Route::Levels => [vec![Menus], for_opened_levels(context)].concat(),
        Route::Watch => match &context.recording {
            Some(recording) => vec![Menus, Game(recording.level.game())],
            None => [vec![Menus], for_any_file(context)].concat(),
        },
        Route::Link(ref fragment) => {
            let can_read = context.parts.has(Links) && context.parts.has(Toml);
            let named = can_read.then(|| parts_for_link(&context.link, context.games, fragment));
            [vec![Links, Toml], named.unwrap_or_default()].concat()
        }
        Route::Online(_) => vec![Online],
        Route::Studio(_) => [vec![Studio], context.games.all_parts()].concat(),
    }
}

/// `game` is that of the screen on show.
pub(crate) fn parts_for_message(context: &Context, game: Option<GameId>, message: &Message) -> Vec<Part> {
    let is_action = match message {
        Message::CloseDialog => matches!(context.dialogs.top(), Some(Dialog::Goal(_))),
        Message::AddressChanged(_)
        | Message::Replace(_)
        | Message::RetryLoading
        | Message::ReloadPage
        | Message::Confirm
        | Message::Board(_)
        | Message::VisibilityChanged { .. }
        | Message::Focused
        | Message::Unloading
        | Message::CameOnline
        | Message::StorageChanged(_)
        | Message::StorageUsed
        | Message::KeepStorage
        | Message::PersistenceRefused
        | Message::JobDone(..)
        | Message::ServerAnswered(..)
        | Message::CipherDone(..)
        | Message::TimerFired(_)
        | Message::PartLoaded(..) => false,
        _ => true,
    };
    if is_action { [parts_for_acting(game), for_action(context, game, message)].concat() } else { Vec::new() }
}

fn for_action(context: &Context, game: Option<GameId>, message: &Message) -> Vec<Part> {
    match *message {
        Message::OpenText(_) | Message::OpenFiles(_) | Message::ImportBackup(_) => for_any_file(context),
        Message::LoadCampaign(id) => with_levels(context, id, |campaign| 0..campaign.levels.len()),
        Message::Play(PlayMessage::AskForHelp(HelpKind::Review)) => game.map_or(Vec::new(), for_review),
        Message::Link(LinkMessage::Review) => vec![Part::Review],
        // Help leaves its mark as it is asked for, so it must not then fail to arrive.
        Message::Play(PlayMessage::AskForHelp(kind)) if kind != HelpKind::Undo => {
            game.into_iter().flat_map(Part::for_jobs).chain([Menus]).collect()
        }
        // Looks are earned by chapters.
        Message::ShowOptions => {
            game.filter(|_| !context.is_standalone).map(Campaign).into_iter().chain([Menus]).collect()
        }
        // A game comes back from its save.
        Message::LanguageChanged => vec![Menus, Toml],
        Message::ShowOpenDialog
        | Message::ExportBackup
        | Message::ShareLevel(_)
        | Message::Play(PlayMessage::Share)
        | Message::Posting(_) => vec![Menus],
        Message::Circle(_) => vec![Menus, Online],
        Message::Sync(_) | Message::Link(LinkMessage::Play | LinkMessage::Continue) => vec![Online],
        _ => Vec::new(),
    }
}

/// Those that are worth fetching while the player looks at this screen.
pub(crate) fn parts_likely_next(context: &Context, route: &Route) -> Vec<Part> {
    let may_compare = matches!(route, Route::Play(_, Slot::Daily(_) | Slot::Shared) | Route::Link(_));
    let online = (may_compare || context.device.storage.get(PAIRING).is_some()).then_some(Online);
    [Menus, Toml].into_iter().chain(route.game().into_iter().flat_map(Part::for_jobs)).chain(online).collect()
}

fn for_review(game: GameId) -> Vec<Part> {
    [Part::Review, Menus, Toml].into_iter().chain(Part::for_jobs(game)).collect()
}

fn for_play(context: &Context, game: GameId, slot: &Slot) -> Vec<Part> {
    let mut parts = match *slot {
        Slot::Preset(_) | Slot::Daily(_) | Slot::Weekly(..) => Part::for_jobs(game).into(),
        Slot::Level(id, ref level) => with_levels(context, id, |campaign| campaign.index_of(level)),
        Slot::Opened => for_opened_levels(context),
        Slot::Shared => Vec::new(),
    };
    parts.push(Game(game));
    parts.extend(SaveSlot::new(slot.place(game)).is_taken(&context.device.storage).then_some(Toml));
    parts
}

fn for_campaign(context: &Context, id: CampaignId) -> Vec<Part> {
    match id {
        CampaignId::Game(game) => vec![Game(game), Campaign(game)],
        CampaignId::Own => {
            let games = if context.parts.has(Toml) { context.campaigns.games_of_own() } else { &[] };
            [Toml].into_iter().chain(games.iter().copied().map(Game)).collect()
        }
        CampaignId::Opened => for_any_file(context),
    }
}

/// A campaign, and the pages that have the levels at some of its indexes.
fn with_levels<I: IntoIterator<Item = usize>>(
    context: &Context,
    id: CampaignId,
    indexes: impl FnOnce(&campaign::Campaign) -> I,
) -> Vec<Part> {
    let mut parts = for_campaign(context, id);
    if let (CampaignId::Game(game), Some(campaign)) = (id, context.campaigns.loaded(id)) {
        parts.extend(indexes(&campaign).into_iter().map(|index| Campaigns::page_of(game, index)));
    }
    parts
}

fn for_opened_levels(context: &Context) -> Vec<Part> {
    if context.memory.has_levels() { for_any_file(context) } else { Vec::new() }
}

fn for_any_file(context: &Context) -> Vec<Part> {
    [Files, Toml].into_iter().chain(context.games.ids().map(Game)).collect()
}
