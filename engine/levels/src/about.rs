//! What a level says about itself. None of it changes how the level plays.

use serde::{Deserialize, Serialize};
use tilefair_core::{Fault, Item, Keys, Named, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// The lasting name of a level within its pack.
    pub id: Option<String>,
    pub name: Option<String>,
    /// The name of the chapter that starts with this level.
    pub chapter: Option<String>,
    /// The scores for a second and a third star.
    pub stars: Option<[i64; 2]>,
    pub difficulty: Option<Difficulty>,
    /// A winning line, as `play` takes it.
    pub solution: Option<String>,
    pub intro: Option<Intro>,
    pub tutorial: Vec<TutorialStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Named for Difficulty {
    const NAMES: &[(&str, Difficulty)] =
        &[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];
}

impl Difficulty {
    /// The casual bot's win rates, in per cent, that this claim stands for.
    pub fn band(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Difficulty::Easy => 70..=100,
            Difficulty::Medium => 35..=70,
            Difficulty::Hard => 8..=35,
        }
    }
}

/// A move to point at, and a sentence to show once the board has settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TutorialStep {
    pub point_at: String,
    pub text: String,
}

/// What is new in a level, said before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intro {
    /// That of the mechanic, if the level brings one.
    pub name: Option<String>,
    /// The id of a symbol in the game's sheet, without the game's name. It is safe in markup.
    pub sprite: Option<String>,
    pub text: String,
}

impl About {
    /// In characters. It fits a phone's map in two lines.
    pub const LONGEST_CHAPTER_NAME: usize = 40;
    pub(crate) const KEYS: &[&str] = &["id", "name", "chapter", "stars", "difficulty", "solution", "intro", "tutorial"];

    pub(crate) fn read(keys: &Keys) -> Result<About, Fault> {
        Ok(About {
            id: text_or_number(keys, "id")?,
            name: keys.text("name")?.map(str::to_owned),
            chapter: keys.get("chapter").map(chapter_name).transpose()?,
            stars: keys.get("stars").map(star_scores).transpose()?,
            difficulty: keys.choice("difficulty")?,
            solution: keys.text("solution")?.map(str::to_owned),
            intro: keys.get("intro").map(intro).transpose()?,
            tutorial: keys.list("tutorial")?.unwrap_or_default().iter().map(step).collect::<Result<_, _>>()?,
        })
    }

    /// All that a player reads of it, which is what a pack can translate.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.name.as_deref().into_iter().chain(self.texts_but_name())
    }

    pub(crate) fn texts_but_name(&self) -> impl Iterator<Item = &str> {
        let intro = self.intro.iter().flat_map(|intro| intro.name.iter().chain([&intro.text]));
        self.chapter.iter().chain(intro).chain(self.tutorial.iter().map(|step| &step.text)).map(String::as_str)
    }

    pub(crate) fn write(&self, keys: &mut Keys) {
        keys.put_some("id", self.id.as_deref());
        keys.put_some("name", self.name.as_deref());
        keys.put_some("chapter", self.chapter.as_deref());
        keys.put_some("stars", self.stars.map(Value::list));
        keys.put_some("difficulty", self.difficulty.map(Named::name));
        keys.put_some("solution", self.solution.as_deref());
        let intro = self.intro.as_ref().map(|intro| {
            let mut keys = Keys::default();
            keys.put_some("name", intro.name.as_deref());
            keys.put_some("sprite", intro.sprite.as_deref());
            keys.put("text", intro.text.as_str());
            keys
        });
        keys.put_some("intro", intro);
        let steps = self.tutorial.iter().map(|step| {
            let mut keys = Keys::default();
            keys.put("move", step.point_at.as_str());
            keys.put("text", step.text.as_str());
            keys
        });
        keys.put_some("tutorial", (!self.tutorial.is_empty()).then(|| Value::list(steps)));
    }
}

/// Reads a key for which `7` and `"7"` mean the same.
pub(crate) fn text_or_number(keys: &Keys, name: &str) -> Result<Option<String>, Fault> {
    let read = |item: &Item| match &item.value {
        Value::Whole(whole) => Ok(whole.to_string()),
        Value::Text(text) | Value::Lines(text, _) => Ok(text.clone()),
        _ => Err(item.fault(name, "must be text in quotes or a whole number")),
    };
    keys.get(name).map(read).transpose()
}

pub(crate) fn chapter_name(item: &Item) -> Result<String, Fault> {
    let (name, most) = (item.text("chapter")?.trim(), About::LONGEST_CHAPTER_NAME);
    let complaint = match name.chars().count() {
        0 => "is empty; name the chapter, or leave the key out".to_owned(),
        length if length > most => format!("has {length} characters, but the limit is {most}"),
        _ if name.contains(char::is_control) => "must be one line of text".to_owned(),
        _ => return Ok(name.to_owned()),
    };
    Err(item.fault("chapter", &complaint))
}

fn star_scores(item: &Item) -> Result<[i64; 2], Fault> {
    const SCORES: std::ops::RangeInclusive<i64> = -1_000_000_000..=1_000_000_000;
    let [second, third] = item.list("stars")? else {
        return Err(item.fault("stars", "must hold two scores, for the second and the third star"));
    };
    let (second, third) = (second.number("stars", SCORES)?, third.number("stars", SCORES)?);
    if third < second {
        return Err(item.fault("stars", "asks less for the third star than for the second"));
    }
    Ok([second, third])
}

fn intro(item: &Item) -> Result<Intro, Fault> {
    let keys = item.table("intro")?;
    keys.refuse_unknown(&["name", "sprite", "text"])?;
    let (name, sprite) = (keys.text("name")?.map(str::to_owned), keys.text("sprite")?.map(str::to_owned));
    if sprite.iter().flat_map(|id| id.bytes()).any(|byte| !matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        return Err(keys.fault("sprite", "must be small letters, digits and hyphens"));
    }
    let text = keys.text("text")?.ok_or_else(|| item.fault("intro", "needs a `text`"))?.to_owned();
    Ok(Intro { name, sprite, text })
}

fn step(item: &Item) -> Result<TutorialStep, Fault> {
    let keys = item.table("tutorial")?;
    keys.refuse_unknown(&["move", "text"])?;
    match (keys.text("move")?, keys.text("text")?) {
        (Some(point_at), Some(text)) => Ok(TutorialStep { point_at: point_at.to_owned(), text: text.to_owned() }),
        _ => Err(item.fault("tutorial", "needs a `move` and a `text` in each step")),
    }
}
