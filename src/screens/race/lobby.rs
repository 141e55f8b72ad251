//! Before a race: players join, and then choose the levels and the autopilots.

use super::{Racing, name_of};
use crate::draw::{self, Canvas, Stand, palette};
use crate::input::controller::LETTERS;
use crate::input::{Action, Controls, Device};
use crate::modes::race::{Course, Driver, MOST_SEATS, ROUNDS, Race};
use crate::play::clamp_frame_time;
use crate::screens::{Screen, Transition};
use crate::sound::Sound;
use crate::text::menus::{BACK, GO_ON, LEVELS};
use crate::text::{Phrase, race::*};
use crate::ui::{BUTTON, Card, Face, Frame, Page, Section, Shell, WIDE_BUTTON, cycle};
use macroquad::math::vec2;
use macroquad::rand::RandGenerator;
use std::rc::Rc;

/// How long an autopilot takes, in percent of the careful flight. A gold medal allows 150.
const PACES: [(Phrase, u32); 3] = [(SLEEPY, 300), (STEADY, 200), (QUICK, 140)];

pub struct Lobby {
    /// Their controllers, in the order in which they joined.
    players: Vec<usize>,
    is_joining: bool,
    autopilots: usize,
    pace: usize,
    /// Never empty. The race is in those from `first` on.
    courses: Vec<Course>,
    first: usize,
    seconds: f32,
}

impl Lobby {
    pub fn open(shell: &mut Shell) -> Transition {
        let courses = Course::all();
        if courses.is_empty() {
            shell.refuse(shell.text(NO_COURSES));
            return Transition::Stay;
        }
        Transition::Push(Screen::Lobby(Lobby {
            players: Vec::new(),
            is_joining: shell.controls.device != Device::Touch,
            autopilots: 0,
            pace: 1,
            courses,
            first: 0,
            seconds: 0.0,
        }))
    }

    pub fn name(&self) -> &'static str {
        if self.is_joining { "race-join" } else { "race-setup" }
    }

    pub fn update(&mut self, controls: &Controls, shell: &mut Shell) {
        self.seconds += clamp_frame_time(controls.delta_time);
        if !self.is_joining {
            return;
        }
        self.players.retain(|&index| !controls.controllers[index].is_unplugged);
        let mut goes_on = !controls.pressed.is_disjoint(Action::Confirm | Action::Pause);
        for (index, controller) in controls.controllers.iter().enumerate() {
            if !controller.pressed.is_empty() && !self.players.contains(&index) {
                goes_on = false;
                if self.players.len() < MOST_SEATS {
                    shell.play_sound(Sound::Coin);
                    self.players.push(index);
                }
            }
        }
        if goes_on {
            shell.play_sound(Sound::MenuPick);
            self.is_joining = false;
        }
    }

    fn chosen(&self) -> impl Iterator<Item = &Course> {
        (0..ROUNDS).map(|round| &self.courses[(self.first + round) % self.courses.len()])
    }

    pub fn describe(&mut self, page: &mut Page, shell: &Shell) -> Transition {
        if !self.is_joining {
            return self.describe_choices(page, shell);
        }
        // The jets' keys are for joining, so they move no focus.
        page.begin(self.name(), Frame::Bar { is_low: true });
        page.is_for_pointer = true;
        page.row(2, if page.is_small { vec2(66.0, BUTTON.y) } else { BUTTON });
        self.is_joining =
            !page.button(shell.controls.device.choose(GO_ON_BY_KEY, GO_ON_BY_PAD, GO_ON));
        if page.button(BACK) || page.key(Action::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn describe_choices(&mut self, page: &mut Page, shell: &Shell) -> Transition {
        let language = page.language;
        page.titled(self.name(), Frame::Sky(self.courses[self.first].level.about.theme), RACE);
        self.describe_courses(page);
        page.row(2, WIDE_BUTTON);
        self.first = cycle(self.first, page.stepper(shell.text(LEVELS)), self.courses.len());
        if page.button(SHUFFLE) {
            self.shuffle();
        }
        // A player who is alone needs a rival.
        let humans = self.players.len().max(1);
        let (least, most) = (usize::from(humans == 1), MOST_SEATS - humans);
        let autopilots = self.autopilots.max(least).min(most);
        if most > 0 {
            let step = page.stepper(language.fill(AUTOPILOTS, &[&autopilots]));
            if step != 0 {
                self.autopilots =
                    autopilots.saturating_add_signed(step as isize).max(least).min(most);
            }
            let step = page.stepper(language.fill(PACE, &[&language.get(PACES[self.pace].0)]));
            self.pace = self.pace.saturating_add_signed(step as isize).min(PACES.len() - 1);
        }
        page.text(shell.text(RULES), palette::DIM);

        page.section(Section::Footer);
        page.row(2, BUTTON).focus_next();
        if page.button(START_RACE) {
            let courses = self.chosen().cloned().collect();
            let race = Race::new(&self.players, autopilots, PACES[self.pace].1, courses);
            return Transition::Push(Screen::Race(Racing::new(race)));
        } else if page.button(BACK) || page.key(Action::Back) {
            if shell.controls.device == Device::Touch {
                return Transition::Pop;
            }
            self.is_joining = true;
        }
        Transition::Stay
    }

    fn describe_courses(&self, page: &mut Page) {
        let language = page.language;
        let name = |course: &Course| course.level.about.name_in(language).to_owned();
        if page.is_small {
            let names: Vec<String> = self.chosen().map(name).collect();
            return page.text(names.join(" · "), palette::TEXT);
        }
        page.row(ROUNDS, vec2(118.0, Card::SIZE.y));
        for (round, course) in self.chosen().enumerate() {
            let card = Card {
                name: name(course),
                preview: Some((course.level.drawn(), course.level.about.theme)),
                notes: vec![(language.fill(ROUND, &[&(round + 1)]), palette::DIM)],
                ..Card::default()
            };
            page.show(Face::Card(Rc::new(card)), name(course));
        }
    }

    fn shuffle(&mut self) {
        let random = RandGenerator::new();
        random.srand(self.seconds.to_bits().into());
        for index in 1..self.courses.len() {
            self.courses.swap(index, random.rand() as usize % (index + 1));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        if !self.is_joining {
            return;
        }
        let stand = |seat: usize| match self.players.get(seat) {
            Some(&index) => Stand {
                seat: Some(seat),
                rank: None,
                text: name_of(Driver::Player(index), shell),
                thrust: shell.controls.controllers[index].thrust,
            },
            None => Stand { text: shell.text(FREE_SEAT), ..Stand::default() },
        };
        draw::stands(canvas, &std::array::from_fn::<_, MOST_SEATS, _>(stand), self.seconds);
        let help = canvas.language.fill(HOW_TO_JOIN, &[&name_of(Driver::Player(LETTERS), shell)]);
        draw::race::announce(canvas, canvas.language.get(WHO_RACES), None, &help);
    }
}
