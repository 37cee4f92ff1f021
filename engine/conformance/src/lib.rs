//! The test suite that every game must pass. Only tests depend on this crate.
//!
//! A game implements [`Samples`] in its tests and calls [`conformance_tests!`]. Cargo runs tests in their crate's
//! folder, where the suite reads these files:
//!
//! | path | holds |
//! |---|---|
//! | `art/*.svg` | its sprite sheets |
//! | `campaign/` | its campaign |
//! | `tests/cases.toml` | rule cases; see [`checks::rule_cases`] |
//! | `tests/recorded.jsonl` | recorded games of its samples |
//! | `tests/pinned.txt` | hashes of its dailies and weeklies |
//!
//! The suite writes the last two: run `TILEFAIR_RECORD=1 cargo test -p CRATE -- --include-ignored`. That only ever
//! adds lines. If a line no longer holds, the change needs a new revision of the rules or a new daily recipe.
//!
//! [`support`] has helpers for a game's own tests.

pub mod checks;
mod samples;
pub mod support;

pub use samples::Samples;

/// Defines a test for each of the [`checks`], given the type that implements [`Samples`].
#[macro_export]
macro_rules! conformance_tests {
    ($samples:ty) => {
        type ConformanceSamples = $samples;

        $crate::conformance_tests! { @modules
            rules {
                listed_moves_and_accepted_moves_agree,
                both_sinks_give_one_state,
                events_alone_rebuild_the_board_and_the_score,
                moves_survive_being_text_in_either_case,
                a_refused_move_changes_nothing,
                a_game_that_claims_no_hidden_chance_draws_on_none,
            }
            boosters {
                a_booster_is_accepted_but_never_listed_and_takes_no_turn,
                a_booster_off_the_board_is_refused,
                every_booster_has_its_words_and_its_picture,
            }
            rule_cases { every_rule_case_holds, }
            recordings { recorded_games_play_as_they_always_did, a_replay_survives_being_text, }
            levels {
                a_level_is_the_same_once_written_out,
                a_generated_level_follows_its_seed,
                every_preset_deals_a_playable_level,
                the_campaign_opens_and_its_solutions_win,
            }
            sessions {
                a_save_resumes_exactly_with_its_undo_history_and_clock,
                a_link_gives_the_same_result_and_assisted_mark,
            }
            calendar {
                the_first_week_of_dailies_is_winnable_and_frozen,
                #[ignore = "thorough"]
                a_year_of_dailies_is_winnable_and_frozen,
                the_fallback_dailies_are_winnable_and_frozen,
                a_year_of_weeklies_is_playable_and_frozen,
            }
            blindness {
                no_bot_can_tell_one_seed_from_another_behind_the_same_position,
                a_bot_draws_nothing_from_the_real_chance,
            }
            reviews {
                no_verdict_depends_on_the_unseen_future,
                a_mistake_has_a_legal_better_move_and_a_reason,
                every_fact_has_a_sentence_and_a_fixed_place,
            }
            solving {
                every_bot_plays_on_until_the_end_or_the_cap,
                the_same_nodes_give_the_same_line_on_any_number_of_threads,
                a_solver_that_is_stopped_at_once_still_gives_a_line,
            }
            timelines {
                the_last_frame_equals_the_state,
                an_opening_ends_on_the_state,
                a_refused_move_puts_every_piece_back,
                the_score_grows_only_as_its_points_are_shown,
                goal_counters_arrive_at_the_rules_figures,
                every_sprite_is_in_a_sheet_and_every_number_is_finite,
            }
            controls {
                a_gesture_makes_its_move_even_before_the_last_has_been_shown,
                every_tutorial_can_be_followed_by_its_hand_alone,
                a_move_settles_once_and_then_asks_for_no_frames,
                random_input_never_panics_and_leaves_the_picture_true,
            }
            menus {
                the_showcase_has_a_picture_with_each_of_its_options,
                every_illustration_is_a_legal_move_that_changes_the_board_or_a_sprite_that_exists,
                every_sprite_that_menus_show_is_in_a_sheet,
                the_showcase_is_recorded_in_the_art,
                the_sprites_that_records_shows_are_listed_as_emblems,
                every_text_that_menus_ask_for_exists,
            }
            sound { the_soundtrack_is_in_key_and_within_its_loudness, }
        }
    };
    (@modules $($module:ident { $($(#[$attribute:meta])* $check:ident,)* })*) => {$(
        mod $module {$(
            #[test]
            $(#[$attribute])*
            fn $check() {
                $crate::checks::$module::$check::<super::ConformanceSamples>();
            }
        )*}
    )*};
}
