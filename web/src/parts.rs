//! Loads a part together with the words and styles that it shows.

use tilefair_app::LoadError;
use tilefair_module::Part;

use crate::downloads;
use crate::locale::{self, Words};

/// Gives its bytes, if it is data.
pub async fn load(part: Part) -> Result<Vec<u8>, LoadError> {
    let first_level = locale::only_first_level();
    if part.is_data() || first_level.map(Part::Game) == Some(part) {
        return downloads::part(part).await;
    }
    let (text, styles) = (first_level.map(|_| locale::load_text(Words::Player)), downloads::menu_styles());
    let bytes = downloads::part(part).await?;
    if let Some(text) = text {
        text.await?;
    }
    styles.await.map(|()| bytes)
}
