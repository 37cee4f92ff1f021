use crate::{Desk, MODES, level, line, sample};

#[test]
fn every_line_replays_to_the_score_it_claims() {
    let desk = Desk::new();
    for (game, modes) in MODES {
        let flags = modes.iter().map(|mode| format!(" --mode {mode}")).chain(modes.is_empty().then(String::new));
        for flags in flags {
            desk.write("a.toml", desk.run(&format!("new {game} --seed 3{flags}")).done());
            for budget in ["--nodes 20", "--seconds 0.02"] {
                let solution = desk.run(&format!("solve a.toml --json {budget}")).json();
                let position = desk.play("a.toml", &line(&solution)).json();
                assert!(!line(&solution).is_empty(), "{game}{flags}");
                assert_eq!(solution["status"], position["status"], "{game}{flags}");
                assert_eq!(solution.get("score"), position.get("score"), "{game}{flags}");
            }
        }
    }
}

#[test]
fn the_same_nodes_print_the_same_line() {
    let desk = Desk::new();
    desk.write("a.toml", sample("fruit.toml"));
    let run = |threads| desk.run(&format!("solve a.toml --nodes 40 --threads {threads}")).done();
    assert!(run(1) == run(4) && run(1).contains("the best of"));
}

#[test]
fn a_proof_is_claimed_only_where_there_is_one() {
    let desk = Desk::new();
    desk.write("snow.toml", sample("snow.toml")).write("fruit.toml", sample("fruit.toml"));
    assert_eq!(desk.run("solve snow.toml --json").json()["optimal"], true);
    assert_eq!(desk.run("solve fruit.toml --nodes 1 --json").json()["optimal"], false);
}

#[test]
fn a_written_solution_passes_the_check_and_leaves_the_rest_alone() {
    let desk = Desk::new();
    let before = "# Mine.\r\nformat = 1\r\ngame = 'stars' # easy\r\n\r\nboard = '''\r\nR R\r\n'''\r\n";
    desk.write("a.toml", before).run("solve a.toml --nodes 9 --write").done();
    assert_eq!(desk.read("a.toml"), before.replace("easy\r\n", "easy\r\nsolution = \"a1\"\r\n"));
    desk.run("check --strict a.toml").done();
    assert_eq!(desk.path(".").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let real = desk.write("real.toml", level("stars", "board = 'RR'")).path("real.toml");
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o664)).unwrap();
    symlink(&real, desk.path("link.toml")).unwrap();
    desk.run("solve link.toml --nodes 9 --write").done();
    assert!(desk.path("link.toml").is_symlink() && desk.read("real.toml").contains("solution"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn a_losing_line_or_a_foreign_file_is_not_written() {
    let (desk, hopeless) = (Desk::new(), level("stars", "mode = 'clear'\nboard = 'RRG'"));
    desk.write("a.toml", &hopeless).run("solve a.toml --nodes 9 --write").ends(1, "does not win");
    desk.write("a.txt", "11\n22").run("solve a.txt --write").ends(2, "tilefair import");
    assert_eq!((desk.read("a.toml"), desk.read("a.txt")), (hopeless, "11\n22".to_owned()));
}

#[test]
fn a_budget_that_makes_no_sense_is_bad_usage() {
    let desk = Desk::new();
    desk.write("a.toml", sample("stars.toml"));
    for flags in ["--seconds nan", "--seconds 0", "--seconds 1e30", "--nodes 0", "--threads 0", "--nodes 1 --seconds 1"]
    {
        desk.run(&format!("solve a.toml {flags}")).ends(2, "--");
    }
}
