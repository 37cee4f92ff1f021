//! How many chapters of a game's own campaign count towards its boosters and looks.

use tilefair_core::GameId;

use crate::campaign::CampaignSummary;
use crate::context::Context;
use crate::progress::Progress;
use crate::route::CampaignId;

/// The chapters whose last level has been passed; 0 until the campaign is loaded. The levels of an earlier edition
/// are strewn over today's chapters, so they count for as many chapters as they would fill.
pub(super) fn chapters_finished(context: &Context, progress: &Progress, game: GameId) -> usize {
    let Some(campaign) = context.campaigns.loaded(CampaignId::Game(game)) else { return 0 };
    let (chapters, passed) = (campaign.chapters(), CampaignSummary::of(progress, campaign.key()).passed);
    let ends = || chapters.iter().map(|chapter| chapter.levels.end);
    let gates = ends().filter(|&end| campaign.progress_at(progress, end - 1).is_passed()).count();
    gates.max(ends().filter(|&end| end <= passed).count())
}
