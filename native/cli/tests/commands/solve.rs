use tilefair_registry::GAMES;

use crate::support::{TestFolder, in_repository, level, line, sample};

#[test]
fn every_line_replays_to_the_score_it_claims() {
    let folder = TestFolder::new();
    for preset in GAMES.iter().flat_map(|game| game.info.presets) {
        let (game, mode) = (preset.game().name(), preset.id);
        folder.write("a.toml", folder.run(&format!("new {game} --seed 3 --mode {mode}")).done());
        for budget in ["--nodes 20", "--seconds 0.02"] {
            let solution = folder.run(&format!("solve a.toml --json {budget}")).json();
            let position = folder.play("a.toml", &line(&solution)).json();
            assert!(!line(&solution).is_empty(), "{game} {mode}");
            assert_eq!(solution["status"], position["status"], "{game} {mode}");
            assert_eq!(solution.get("score"), position.get("score"), "{game} {mode}");
        }
    }
}

#[test]
fn the_same_nodes_print_the_same_line() {
    let folder = TestFolder::new();
    folder.write("a.toml", sample("fruit.toml"));
    let run = |threads| folder.run(&format!("solve a.toml --nodes 40 --threads {threads}")).done();
    assert!(run(1) == run(4) && run(1).contains("the best of"));
}

#[test]
fn a_proof_is_claimed_only_where_there_is_one() {
    let folder = TestFolder::new();
    folder.write("snow.toml", sample("snow.toml")).write("fruit.toml", sample("fruit.toml"));
    assert_eq!(folder.run("solve snow.toml --json").json()["optimal"], true);
    assert_eq!(folder.run("solve fruit.toml --nodes 1 --json").json()["optimal"], false);
}

#[test]
fn a_written_solution_passes_the_check_and_leaves_the_rest_alone() {
    let folder = TestFolder::new();
    let before = "# Mine.\r\nformat = 1\r\ngame = 'stars' # easy\r\n\r\nboard = '''\r\nR R\r\n'''\r\n";
    folder.write("a.toml", before).run("solve a.toml --nodes 9 --write").done();
    assert_eq!(folder.read("a.toml"), before.replace("easy\r\n", "easy\r\nsolution = \"a1\"\r\n"));
    folder.run("check --strict a.toml").done();
    assert_eq!(folder.path(".").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TestFolder::new();
    let real = folder.write("real.toml", level("stars", "board = 'RR'")).path("real.toml");
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o664)).unwrap();
    symlink(&real, folder.path("link.toml")).unwrap();
    folder.run("solve link.toml --nodes 9 --write").done();
    assert!(folder.path("link.toml").is_symlink() && folder.read("real.toml").contains("solution"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn a_losing_line_or_an_imported_file_is_not_written() {
    let (folder, hopeless) = (TestFolder::new(), level("stars", "mode = 'clear'\nboard = 'RRG'"));
    folder.write("a.toml", &hopeless).run("solve a.toml --nodes 9 --write").ends(1, "does not win");
    folder.write("a.txt", "11\n22").run("solve a.txt --write").ends(2, "tilefair import");
    assert_eq!((folder.read("a.toml"), folder.read("a.txt")), (hopeless, "11\n22".to_owned()));
}

#[test]
fn a_budget_that_makes_no_sense_is_bad_usage() {
    let folder = TestFolder::new();
    folder.write("a.toml", sample("stars.toml"));
    for flags in ["--seconds nan", "--seconds 0", "--seconds 1e30", "--nodes 0", "--threads 0", "--nodes 1 --seconds 1"]
    {
        folder.run(&format!("solve a.toml {flags}")).ends(2, "--");
    }
}

#[test]
fn a_stored_line_gives_way_only_to_a_better_one() {
    let folder = TestFolder::new();
    let three_stars = std::fs::read_to_string(in_repository("games/stars/campaign/050-four-winds.toml")).unwrap();
    folder.write("a.toml", &three_stars).run("solve a.toml --nodes 1 --write").ends(0, "keeps its solution");
    assert_eq!(folder.read("a.toml"), three_stars);
    for worse in ["z9", "b1"] {
        folder.write("b.toml", sample("stars.toml").replace("b1 a1", worse));
        folder.run("solve b.toml --nodes 99 --write").ends(0, "stored as the solution");
        folder.run("check b.toml").done();
    }
}
