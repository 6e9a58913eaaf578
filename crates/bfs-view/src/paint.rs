//! What a cell means, and the color of each meaning.
//!
//! The hues are Okabe and Ito's, which stay apart under the common kinds of color blindness.
//! Shades darken steadily, so they also survive a grey printer.

/// What a cell of a [`Picture`](crate::Picture) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paint {
    /// Nothing of note.
    Empty,
    /// A cell that cannot be entered.
    Wall,
    /// A cell that the search reached.
    Explored,
    /// A member of the group with this number, counted from 1. Colors and symbols repeat.
    Group(usize),
    /// A quantity such as a distance: the larger, the darker.
    Shade {
        /// The cell's own quantity.
        value: usize,
        /// The largest in the picture.
        max: usize,
    },
    /// One of the many places where a search began.
    Source,
    /// A cell of the path.
    Path,
    /// Where the path begins.
    Start,
    /// Where the path ends.
    Goal,
    /// A cell that a search from both ends reached from the goal.
    ExploredBackward,
}

pub(crate) type Rgb = [u8; 3];

const ORANGE: Rgb = [230, 159, 0];
const SKY: Rgb = [86, 180, 233];
const GREEN: Rgb = [0, 158, 115];
const YELLOW: Rgb = [240, 228, 66];
const BLUE: Rgb = [0, 114, 178];
const VERMILION: Rgb = [213, 94, 0];
const PURPLE: Rgb = [204, 121, 167];

pub(crate) const GROUPS: [Rgb; 7] = [BLUE, ORANGE, GREEN, PURPLE, SKY, VERMILION, YELLOW];

/// Evenly spaced stops, from nearest to farthest.
const SHADES: [Rgb; 5] =
    [[253, 246, 200], [160, 216, 180], [70, 170, 195], [40, 100, 170], [24, 36, 100]];

impl Paint {
    pub(crate) fn rgb(self) -> Rgb {
        match self {
            Self::Empty => [250, 250, 247],
            Self::Wall => [58, 63, 74],
            Self::Explored => [178, 218, 243],
            Self::ExploredBackward => [238, 205, 224],
            Self::Group(number) => GROUPS[number.saturating_sub(1) % GROUPS.len()],
            Self::Shade { value, max } => shade(fraction(value, max)),
            Self::Source | Self::Path => VERMILION,
            Self::Start => YELLOW,
            Self::Goal => BLUE,
        }
    }

    /// Where this kind of paint stands in a key, and its name there unless a picture gives one.
    pub(crate) fn kind(self) -> (u8, Option<&'static str>) {
        match self {
            Self::Start => (0, Some("start")),
            Self::Goal => (1, Some("goal")),
            Self::Source => (2, Some("source")),
            Self::Path => (3, Some("path")),
            Self::Explored => (4, Some("explored")),
            Self::ExploredBackward => (5, Some("explored from the goal")),
            Self::Wall => (6, Some("wall")),
            Self::Shade { .. } => (7, Some("distance")),
            Self::Group(_) => (8, None),
            Self::Empty => (9, None),
        }
    }
}

/// Black or white, whichever reads better on `ground`.
pub(crate) fn legible_on(ground: Rgb) -> Rgb {
    let [red, green, blue] = ground.map(u32::from);
    let brightness = (3 * red + 6 * green + blue) / 10;
    [if brightness > 128 { 0 } else { 255 }; 3]
}

/// `value / max`, held between 0 and 1.
pub(crate) fn fraction(value: usize, max: usize) -> f64 {
    value.min(max) as f64 / max.max(1) as f64
}

fn shade(darkness: f64) -> Rgb {
    let place = darkness * (SHADES.len() - 1) as f64;
    let (light, dark) = (SHADES[place.floor() as usize], SHADES[place.ceil() as usize]);
    let mix = |light: f64, dark: f64| (light + (dark - light) * place.fract()).round() as u8;
    [0, 1, 2].map(|channel| mix(light[channel].into(), dark[channel].into()))
}
