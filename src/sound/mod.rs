//! What there is to hear. The game names it; `platform::speaker` plays it.

/// Something heard once. A guest's voice is any number, and always sounds the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Land,
    RoughLand,
    TakeOff,
    Call(u8),
    Board(u8),
    Thanks(u8),
    Deliver,
    Win,
    Crash,
    /// One short blip, to be repeated while the tank fills.
    Refuel,
    LowFuel,
    Teleport,
    Switch,
    DoorShut,
    LaserWarn,
    Laser,
    MenuMove,
    MenuPick,
    Refuse,
    Medal,
    Coin,
}

/// A piece of music that loops: one for each shift, and one for the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Day,
    Night,
    Deep,
    Ending,
}

/// What goes on sounding from frame to frame, and how loud. All numbers run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    /// How hard the jets fire.
    pub jets: f32,
    pub tune: Option<Tune>,
    /// The volume of the jets and of every [`Sound`] but the guests'.
    pub effects: f32,
    pub voices: f32,
    pub music: f32,
}
