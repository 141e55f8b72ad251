//! "Can it be won?" The answer is a flight: the autopilot's, or one of the author's own.

use super::document::Document;
use crate::autopilot::{Failure, Search, Style};
use crate::draw::{Canvas, inset, palette};
use crate::formats::{Flight, LevelId};
use crate::rules::{Attempt, Level, tick};
use crate::screens::watch;
use crate::text::{Language, Phrase, editor::*};
use macroquad::math::{Rect, Vec2};

/// The path gets a dot each time the taxi has come this far.
const DOT_GAP_PX: f32 = 7.0;

#[derive(Default)]
pub struct Proof {
    answer: Answer,
    /// The level that the answer is about. A new name or theme leaves it true.
    level: Option<LevelId>,
}

#[derive(Default)]
enum Answer {
    #[default]
    Unknown,
    Searching(Box<Search>, Style),
    /// With who flew it, and the dots of its path.
    Won(Flight, Phrase, Vec<Vec2>),
    Failed(Failure),
}

impl Proof {
    /// Begins a search, or gives up the one that is running.
    pub fn toggle(&mut self, level: &Level) {
        self.level = Some(level.id());
        self.answer =
            if self.is_searching() { Answer::Unknown } else { search(level, Style::Careful) };
    }

    /// Forgets an answer that is out of date, and lets a search have its share of the frame.
    pub fn work(&mut self, document: &Document) {
        let Some(level) = document.level.as_ref().filter(|_| document.id == self.level) else {
            self.answer = Answer::Unknown;
            return;
        };
        let Answer::Searching(running, style) = &mut self.answer else { return };
        self.answer = match (watch::think(running), *style) {
            (None, _) => return,
            (Some(Ok(flight)), Style::Careful) => won(level, flight, WON_WITH_CARE),
            (Some(Ok(flight)), Style::Fast) => won(level, flight, WON_BY_DARING),
            (Some(Err(_)), Style::Careful) => search(level, Style::Fast),
            (Some(Err(failure)), Style::Fast) => Answer::Failed(failure),
        };
    }

    /// The author's best flight counts, and comes before the autopilot's.
    pub fn witness(&mut self, document: &Document, flight: &Flight) {
        let Some(level) = &document.level else { return };
        match &self.answer {
            Answer::Won(best, who, _) if *who == WON_BY_YOU && best.ticks() <= flight.ticks() => {}
            _ => (self.answer, self.level) = (won(level, flight.clone(), WON_BY_YOU), document.id),
        }
    }

    pub fn flight(&self) -> Option<&Flight> {
        if let Answer::Won(flight, ..) = &self.answer { Some(flight) } else { None }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.answer, Answer::Searching(..))
    }

    pub fn name(&self) -> &'static str {
        match self.answer {
            Answer::Unknown => "unknown",
            Answer::Searching(..) => "searching",
            Answer::Won(..) => "won",
            Answer::Failed(_) => "failed",
        }
    }

    pub fn message(&self, language: Language, level: &Level) -> Option<String> {
        Some(match &self.answer {
            Answer::Unknown => return None,
            Answer::Searching(search, _) => watch::progress_of(search, language),
            Answer::Won(flight, who, _) => {
                language.fill(*who, &[&language.seconds(flight.ticks())])
            }
            Answer::Failed(failure) => {
                let phrase = watch::phrase_for(failure);
                let name = |spot| super::picture::name_of(level.grid[spot], language);
                format!("✗ {}", language.fill(phrase, &[&name(failure.from), &name(failure.to)]))
            }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.answer {
            Answer::Won(_, _, dots) => {
                for dot in dots {
                    canvas.rect(inset(Rect::new(dot.x, dot.y, 0.0, 0.0), -1.5), palette::GOOD);
                }
            }
            Answer::Failed(Failure { from, to, .. }) => {
                canvas.line(from.centre(), to.centre(), palette::BAD);
                super::picture::mark(canvas, *from, "");
                super::picture::mark(canvas, *to, "?");
            }
            _ => {}
        }
    }
}

fn search(level: &Level, style: Style) -> Answer {
    Answer::Searching(Box::new(Search::new(level, style)), style)
}

fn won(level: &Level, flight: Flight, who: Phrase) -> Answer {
    let (mut attempt, mut dots) = (Attempt::new(level), Vec::<Vec2>::new());
    for input in flight.inputs() {
        tick(level, &mut attempt, input);
        let here = attempt.taxi.centre();
        if dots.last().is_none_or(|last| last.distance(here) >= DOT_GAP_PX) {
            dots.push(here);
        }
    }
    Answer::Won(flight, who, dots)
}
