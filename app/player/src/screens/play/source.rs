//! Where the screen's next game comes from: its save, a campaign, the worker, or the same level again.

use std::rc::Rc;

use tilefair_core::{Fault, GameId};
use tilefair_lazy::lazy;
use tilefair_levels::calendar::Week;
use tilefair_levels::{Level, Preset, Purpose};
use tilefair_module::{Job, JobResult, Part};
use tilefair_scene::Stage;
use tilefair_session::Origin;

use super::attempt::Attempt;
use crate::campaign::Campaign;
use crate::ceremony::Ceremony;
use crate::context::{Context, HistoryChange, Intent};
use crate::effect::Ticket;
use crate::records::EndedGames;
use crate::route::{CampaignId, Route, Slot};
use crate::saves::{GameNotes, SaveSlot, SavedGame};
use crate::text::campaign as text;

pub(super) struct NextGame {
    pub stage: Box<dyn Stage>,
    pub origin: Origin,
    /// Whether its end has been counted before.
    pub is_counted: bool,
    pub notes: GameNotes,
    /// Whether it has been on a board before.
    pub is_resumed: bool,
}

/// A game, or why there can be none. `Ok(None)` while it is on its way.
pub(super) type Supply = Result<Option<NextGame>, NoGame>;

pub(super) enum NoGame {
    /// The level was only ever in a save, which has gone.
    Gone,
    Refused(String),
}

pub(super) struct Source {
    pub game: GameId,
    pub slot: Slot,
    pub save_slot: SaveSlot,
    /// The worker's job that is dealing a level.
    waiting: Option<(Ticket, Origin)>,
}

/// A level's position in a loaded campaign.
pub(super) struct CampaignPlace {
    pub id: CampaignId,
    pub campaign: Rc<Campaign>,
    pub index: usize,
}

impl CampaignPlace {
    fn level(&self, context: &Context) -> Result<Level, NoGame> {
        context.campaigns.level(&self.campaign, self.index).map_err(NoGame::Refused)
    }
}

impl Source {
    pub fn new(game: GameId, slot: Slot) -> Source {
        Source { game, save_slot: SaveSlot::new(slot.place(game)), slot, waiting: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn preset(&self, context: &Context) -> Option<&'static Preset> {
        if let Slot::Preset(id) = self.slot { context.games[self.game].info.preset(id) } else { None }
    }

    pub fn campaign_level(&self, context: &Context) -> Option<CampaignPlace> {
        let Slot::Level(id, level) = &self.slot else { return None };
        let campaign = context.campaigns.loaded(*id)?;
        let index = campaign.index_of(level).filter(|&index| campaign.levels[index].game == self.game)?;
        Some(CampaignPlace { id: *id, campaign, index })
    }

    /// A text of its level's intro or tutorial, in the player's language.
    pub fn shown(&self, context: &Context, source: &str) -> String {
        self.campaign_level(context).map_or(source.to_owned(), |ours| ours.campaign.shown(source).to_owned())
    }

    /// The name of its level, in the player's language.
    pub fn level_name(&self, context: &Context, level: &Level) -> Option<String> {
        let name = level.about.name.as_deref()?;
        Some(match (self.campaign_level(context), &context.opened) {
            (Some(ours), _) => ours.campaign.translations.shown(name).to_owned(),
            (None, Some(pack)) if self.slot == Slot::Opened => pack.translations.shown(name).to_owned(),
            (None, _) => name.to_owned(),
        })
    }

    /// The one that the map has waiting.
    pub fn ceremony(&self, context: &Context) -> Option<Ceremony> {
        Ceremony::due(&self.campaign_level(context)?.campaign, context.progress())
    }

    /// `None` also where the way on is by the map's ceremony.
    pub fn next_level(&self, context: &Context) -> Option<Route> {
        let CampaignPlace { id, campaign, index } =
            self.campaign_level(context).filter(|_| self.ceremony(context).is_none())?;
        campaign.route_to(id, campaign.index_after(context.progress(), index)?)
    }

    /// The screen that this game was chosen from.
    pub fn way_out(&self, context: &Context) -> Route {
        match self.slot {
            Slot::Level(id, _) => Route::Map(id),
            Slot::Daily(date) if date == context.today() => Route::Today,
            Slot::Daily(_) | Slot::Weekly(..) => Route::Days(self.game),
            Slot::Opened if context.opened_level(1).is_some() => Route::Levels,
            Slot::Preset(_) | Slot::Opened | Slot::Shared => Route::Start(self.game),
        }
    }

    pub fn route(&self) -> Route {
        Route::Play(self.game, self.slot.clone())
    }

    /// The game that the player came for.
    pub fn open(&mut self, context: &mut Context, intent: Intent) -> Supply {
        if let Slot::Level(campaign, ref id) = self.slot {
            // It is needed even for a saved game, because the result leads on to its next level.
            context.read_campaign(campaign);
            context.campaigns.get(campaign).transpose().map_err(NoGame::Refused)?;
            if !context.can_act() {
                // Nothing is stored.
                return self.deal_campaign_level(context, id);
            }
        }
        resume_or_deal(self, context, intent)
    }

    fn resume_or_deal(&mut self, context: &mut Context, intent: Intent) -> Supply {
        let storage = context.device.storage.clone();
        let saved = self.save_slot.load(&storage);
        if let Intent::Start(level, origin) = intent {
            // Every link, or every file, shares one slot, and opening one does not ask to give up another's game.
            if matches!(self.slot, Slot::Opened | Slot::Shared) {
                self.save_slot.set_aside(&storage);
            }
            return self.start(context, *level, origin);
        }
        if let (Intent::Tutorial, Some(ours)) = (&intent, self.campaign_level(context)) {
            return self.start(context, ours.level(context)?, ours.campaign.origin_with(ours.index, true));
        }
        let Some(save) = saved else { return self.deal(context) };
        if !context.parts.has(Part::Toml) {
            // Another tab has saved it in this very moment.
            context.navigate(self.route(), HistoryChange::None, intent);
            return Ok(None);
        }
        let Some(origin) = self.origin_here(context, &save) else {
            self.save_slot.set_aside(&storage);
            return self.deal(context);
        };
        let starts_again = save.is_untouched() || (save.ended && matches!(intent, Intent::Play));
        let resume = |level: Level| context.games[level.game()].view().resume(level, &save, &context.play_options());
        match save.replay.level(&context.reader(self.game)).and_then(resume) {
            Ok(stage) if starts_again && self.is_outdated(context, stage.level()) => self.deal(context),
            Ok(stage) if starts_again && save.ended => self.start(context, stage.level().clone(), origin),
            Ok(stage) => {
                let mut notes = save.notes();
                let is_counted = EndedGames::recall(&storage, &mut notes.counted) || save.counted;
                Ok(Some(NextGame { stage, origin, is_counted, notes, is_resumed: true }))
            }
            Err(why) => {
                self.save_slot.reject(&storage, &why);
                self.deal(context)
            }
        }
    }

    /// `None` for a game of another pack that uses the same id, which is set aside rather than played in its place.
    fn origin_here(&self, context: &Context, save: &SavedGame) -> Option<Origin> {
        match (&save.origin, self.campaign_level(context)) {
            (Origin::Campaign { campaign, guided, .. }, Some(ours)) if campaign != ours.campaign.key() => {
                let is_same_level = !self.is_outdated(context, &save.replay.level(&context.reader(self.game)).ok()?);
                (is_same_level && ours.campaign.shared_key() == Some(campaign))
                    .then(|| ours.campaign.origin_with(ours.index, *guided))
            }
            // Its level may have another number by now.
            (Origin::Campaign { guided, .. }, Some(ours)) => Some(ours.campaign.origin_with(ours.index, *guided)),
            (origin, _) => Some(origin.clone()),
        }
    }

    /// Whether the campaign now has another level in this one's place.
    pub fn is_outdated(&self, context: &Context, level: &Level) -> bool {
        let ours = self.campaign_level(context).and_then(|ours| ours.level(context).ok());
        ours.is_some_and(|ours| ours.hash() != level.hash())
    }

    /// Starts the slot's level from nothing.
    pub fn deal(&mut self, context: &mut Context) -> Supply {
        let (game, today) = (self.game.name().to_owned(), context.today());
        let (job, origin) = match self.slot {
            Slot::Preset(id) => {
                let round = self.preset(context).map_or(1, |preset| next_round(context, preset));
                let seed = (context.device.random() % 1_000_000_000_000).to_string();
                (Job::Deal { game, preset: id.to_owned(), round, seed }, Origin::Preset { id: id.to_owned(), round })
            }
            Slot::Daily(date) if date <= today => (Job::Daily { game, date }, Origin::Daily { date }),
            Slot::Weekly(id, week) if week <= Week::of(today) => {
                (Job::Weekly { game, preset: id.to_owned(), week }, Origin::Weekly { preset: id.to_owned(), week })
            }
            Slot::Daily(_) | Slot::Weekly(..) => return Err(NoGame::Refused(text::not_yet().to_owned())),
            Slot::Level(_, ref id) => return self.deal_campaign_level(context, id),
            Slot::Opened | Slot::Shared => return Err(NoGame::Gone),
        };
        self.waiting = Some((context.device.run_job(job), origin));
        Ok(None)
    }

    fn deal_campaign_level(&self, context: &Context, id: &str) -> Supply {
        let ours @ CampaignPlace { campaign, index, .. } =
            &self.campaign_level(context).ok_or_else(|| NoGame::Refused(text::no_such_level(Fault::quote(id))))?;
        if !campaign.is_open(context.progress(), *index) {
            return Err(NoGame::Refused(text::locked().to_owned()));
        }
        self.start(context, ours.level(context)?, campaign.origin(context.progress(), *index))
    }

    pub fn is_waiting_for(&self, ticket: Ticket) -> bool {
        matches!(self.waiting, Some((awaited, _)) if awaited == ticket)
    }

    /// Takes the worker's answer that it is waiting for.
    pub fn receive(&mut self, context: &Context, answer: JobResult) -> Supply {
        match (self.waiting.take(), answer) {
            (Some((_, origin)), JobResult::Level(keys)) => {
                self.start(context, Level::from_keys(keys, &context.games).map_err(refused)?, origin)
            }
            (_, JobResult::Refused(why)) => Err(NoGame::Refused(why)),
            _ => Ok(None),
        }
    }

    /// A retry is the same puzzle, so help that was had with it still counts. A campaign's level is the exception:
    /// its solution is on offer to all, and its third star must stay within reach.
    pub fn restart(&self, context: &Context, last: &Attempt) -> Supply {
        if let Some(ours) = self.campaign_level(context) {
            let is_guided = last.is_guided() && !ours.campaign.progress_at(context.progress(), ours.index).done;
            return self.start(context, ours.level(context)?, ours.campaign.origin_with(ours.index, is_guided));
        }
        let mut next = self.start(context, last.level().clone(), last.origin.clone())?;
        if let Some(next) = &mut next {
            next.notes.on_its_day = last.notes.on_its_day;
            if last.result().assisted || last.notes.helped_after_end {
                next.stage.mark_assisted();
            }
        }
        Ok(next)
    }

    fn start(&self, context: &Context, level: Level, origin: Origin) -> Supply {
        let stage = context.games[level.game()].view().start(level, &context.play_options()).map_err(refused)?;
        Ok(Some(NextGame { stage, origin, is_counted: false, notes: GameNotes::default(), is_resumed: false }))
    }
}

#[lazy(actions)]
fn resume_or_deal(source: &mut Source, context: &mut Context, intent: Intent) -> Supply {
    source.resume_or_deal(context, intent)
}

fn refused(fault: Fault) -> NoGame {
    NoGame::Refused(fault.to_string())
}

fn next_round(context: &Context, preset: &Preset) -> u32 {
    let won = context.progress().best(&preset.key()).filter(|_| preset.purpose == Purpose::Run);
    u32::try_from(won.unwrap_or(0)).unwrap_or(0).saturating_add(1)
}
