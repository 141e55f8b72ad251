//! A date's three jobs, how the player and a friend have done in them, and the lines for a chat.

use super::prizes::{self, starred};
use super::{Screen, Transition};
use crate::campaign::Medal;
use crate::daily::{self, JOBS_PER_DAY};
use crate::draw::palette;
use crate::formats::Date;
use crate::formats::save::{DailyResult, LoggedFlight};
use crate::formats::share::{self, ShareError};
use crate::input::Action;
use crate::modes::{Daily, Mode};
use crate::platform;
use crate::rules::Theme;
use crate::text::{Language, daily::*, menus::*};
use crate::ui::{Card, Frame, Page, Section, Shell};
use macroquad::math::{Vec2, vec2};
use std::cmp::Ordering;
use std::rc::Rc;

const CARD_SIZE: Vec2 = vec2(194.0, 200.0);
/// For each frame of `Sprite::Medal`. The game's font has none of them, but a chat has.
const MEDAL_EMOJI: [&str; 4] = ["⬜", "🥉", "🥈", "🥇"];

pub struct DailyBoard {
    own: DailyResult,
    /// What came in a link. It stays while the player looks at other dates.
    friend: Option<DailyResult>,
    cards: Vec<Rc<Card>>,
    is_today: bool,
    streak: usize,
}

impl DailyBoard {
    pub fn new(date: Date, friend: Option<DailyResult>, shell: &mut Shell) -> Box<DailyBoard> {
        let (own, streak) = (shell.store.daily_result(date), shell.store.streak(date));
        let is_today = date == platform::today();
        let mut board = DailyBoard { own, friend, cards: Vec::new(), is_today, streak };
        board.cards = (0..JOBS_PER_DAY).map(|tier| board.card(tier, shell.language())).collect();
        Box::new(board)
    }

    /// The screen that lists this job.
    pub fn with_job(job: &Daily, shell: &mut Shell) -> Screen {
        Screen::Daily(DailyBoard::new(job.date, job.friend.clone(), shell))
    }

    /// The board for so many days later, read afresh from the store.
    pub fn moved(&self, days: i32, shell: &mut Shell) -> Box<DailyBoard> {
        DailyBoard::new(self.own.date.plus(days), self.friend.clone(), shell)
    }

    /// Opens the date of a friend's result, unless one of its flights does not win.
    pub fn receive(friend: DailyResult, shell: &mut Shell) -> Transition {
        if daily::verified(friend.clone()) != friend {
            shell.refuse(shell.text(DOES_NOT_WIN));
            return Transition::Stay;
        }
        Transition::Reset(Screen::Daily(DailyBoard::new(friend.date, Some(friend), shell)))
    }

    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Transition {
        let date = self.own.date;
        page.begin("daily", Frame::Sky(Theme::Day));
        page.row(JOBS_PER_DAY, if page.is_small { Card::size(page) } else { CARD_SIZE });
        let first_open = self.own.flights.iter().position(Option::is_none);
        for (tier, card) in self.cards.iter().enumerate() {
            if first_open == Some(tier) {
                page.focus_next();
            }
            if page.card(card) {
                let job = Daily::open(date, tier, self.friend.clone());
                return Transition::Start(Box::new(Mode::Daily(job)));
            }
            page.hint(page.language.get(daily::prompt(date, tier)));
        }
        page.hints();

        let step = self.describe_header(page);
        if step > 0 && date >= platform::today() {
            shell.show_notice(shell.text(NOT_YET));
        } else if step != 0 {
            *self = *self.moved(step, shell);
        }

        page.section(Section::Footer);
        page.text(self.summary(page.language), palette::YELLOW);
        if page.back() {
            return Transition::Pop;
        }
        if first_open.is_none() {
            page.focus_next();
        }
        if self.own.jobs_done() > 0 && (page.button(COPY_RESULT) || page.key(Action::Copy)) {
            match self.lines_for_a_chat(page.language) {
                Ok(text) => shell.copy(text, RESULT_COPIED),
                Err(error) => shell.refuse(error.explain(page.language)),
            }
        }
        Transition::Stay
    }

    /// Returns by how many days the player wants to go on or back.
    fn describe_header(&self, page: &mut Page) -> i32 {
        let (language, date) = (page.language, self.own.date.to_string());
        let (heading, subtitle) = match self.is_today {
            true => (language.get(TODAYS_SHIFT), date.as_str()),
            false => (date.as_str(), language.get(ANOTHER_DAY)),
        };
        let step = page.heading_stepper(heading);
        page.text(format!("{subtitle}  ·  {}", self.streak_in_words(language)), palette::TEXT);
        step
    }

    fn friends_result(&self) -> Option<&DailyResult> {
        self.friend.as_ref().filter(|friend| friend.date == self.own.date)
    }

    fn card(&self, tier: usize, language: Language) -> Rc<Card> {
        let level = daily::level(self.own.date, tier).level;
        let own = self.own.flights[tier].as_ref();
        let medal = own.map(|own| Medal::won(&level, own.flight.ticks()));
        let in_words = |it: &LoggedFlight| starred(language.time(it.flight.ticks()), it.assisted);
        let mut notes = vec![match own {
            Some(own) => (in_words(own), palette::GOOD),
            None => (language.get(NOT_FLOWN).to_owned(), palette::DIM),
        }];
        if let Some(theirs) = self.friends_result().and_then(|it| it.flights[tier].as_ref()) {
            notes.push((language.fill(FRIENDS_TIME, &[&in_words(theirs)]), palette::PINK));
        } else if let Some(prize) = prizes::next(&level, medal.unwrap_or(Medal::Silver), false) {
            notes.push((prize.in_words(language), palette::DIM));
        }
        Rc::new(Card {
            name: level.about.name_in(language).to_owned(),
            badge: language.get([EASY, MEDIUM, HARD][tier]).to_owned(),
            notes,
            medal: Some(prizes::frame_of(medal)),
            second_medal: None,
            preview: Some((level.grid, level.about.theme)),
        })
    }

    fn summary(&self, language: Language) -> String {
        let (own, friend) = (&self.own, self.friends_result());
        if own.jobs_done() < JOBS_PER_DAY {
            let phrase = if friend.is_some() { RACE_THE_FRIEND } else { SAME_FOR_ALL };
            return language.get(phrase).to_owned();
        }
        let theirs = friend.filter(|it| it.jobs_done() == JOBS_PER_DAY).map(DailyResult::ticks);
        let phrase = match theirs.map(|theirs| own.ticks().cmp(&theirs)) {
            None => DAY_DONE,
            Some(Ordering::Less) => DAY_WON,
            Some(Ordering::Equal) => DAY_DRAWN,
            Some(Ordering::Greater) => DAY_LOST,
        };
        let gap = language.time(own.ticks().abs_diff(theirs.unwrap_or(0)));
        language.fill(phrase, &[&self.total_time(language), &gap])
    }

    fn total_time(&self, language: Language) -> String {
        starred(language.time(self.own.ticks()), self.own.is_assisted())
    }

    fn streak_in_words(&self, language: Language) -> String {
        language.fill(if self.streak == 1 { STREAK_OF_ONE } else { STREAK }, &[&self.streak])
    }

    fn lines_for_a_chat(&self, language: Language) -> Result<String, ShareError> {
        let code = share::encode_daily(&self.own)?;
        let link = platform::link_to(&code);
        let medals: String =
            self.cards.iter().map(|it| MEDAL_EMOJI[it.medal.unwrap_or(0)]).collect();
        let (date, time) = (self.own.date, self.total_time(language));
        let streak = self.streak_in_words(language);
        let invitation = language.get(if link == code { PASTE_TO_RACE } else { OPEN_TO_RACE });
        Ok(format!("MoonTaxi {date}\n{medals} {time}\n{streak}\n{invitation}\n{link}"))
    }
}
