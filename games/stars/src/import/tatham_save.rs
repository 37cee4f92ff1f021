//! Games saved by Simon Tatham's Same Game: a line for each field, as `KEY     :LENGTH:VALUE`.

use tilefair_core::Fault;
use tilefair_levels::Level;
use tilefair_levels::import::{Confidence, Import, Importer, Line};

use super::tatham;

pub(super) const IMPORTER: Importer = Importer {
    description: "a saved game of Same Game",
    starts_data: |lines| lines[0].text.starts_with("SAVEFILE:"),
    resembles: |_, _| false,
    confidence: |_| Confidence::Certain,
    read,
};

fn read(lines: &[Line<'_>], import: &mut Import) -> Result<Vec<Level>, Fault> {
    let field = |key: &str| {
        let value = lines.iter().find_map(|line| {
            let (name, rest) = line.text.split_once(':')?;
            (name.trim_end() == key).then_some((line.number, rest.split_once(':')?.1))
        });
        value.ok_or_else(|| lines[0].fault(format!("this saved game is cut short: it has no `{key}`")))
    };
    let (line, game) = field("GAME")?;
    if game != "Same Game" {
        return Err(Fault::new(line, format!("this is a saved game of {}, not of Same Game", Fault::quote(game))));
    }
    let ((_, settings), (line, cells)) = (field("CPARAMS").or_else(|_| field("PARAMS"))?, field("DESC")?);
    if let Ok((line, _)) = field("MOVE") {
        import.note(line, "the level is the board as that game began, without its moves");
    }
    Ok(vec![tatham::level(&format!("{settings}:{cells}"), line)?])
}
