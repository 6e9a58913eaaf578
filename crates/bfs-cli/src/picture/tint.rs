//! Colored lines in a JPEG, which keeps each pixel's shade but blurs its color over its neighbors.
//! A thin line comes out pale in places and has a halo, so only shade can tell where it runs.

/// A color this far from the paper's is more than noise, though it may be only a halo.
const TINTED: i64 = 20;
/// Lines that are less than this much darker than the paper are lost in the noise of shades.
const CONTRAST: u8 = 40;

/// A pixel's shade, and its red and its blue less its green.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) shade: u8,
    chroma: [i16; 2],
}

impl Sample {
    pub(super) fn new(shade: u8, color: [u8; 3]) -> Self {
        let [red, green, blue] = color.map(i16::from);
        Self { shade, chroma: [red - green, blue - green] }
    }

    /// How its color differs from `paper`, as red, green and blue that add up to 0, times three.
    fn tint(self, paper: [i64; 2]) -> [i64; 3] {
        let [red, blue] = [0, 1].map(|at| i64::from(self.chroma[at]) - paper[at]);
        [2 * red - blue, -red - blue, 2 * blue - red]
    }

    fn is_tinted(self, paper: [i64; 2]) -> bool {
        self.tint(paper).iter().any(|part| part.abs() >= 2 * TINTED)
    }
}

/// The color in which most of a drawing was made.
pub(super) struct Lines {
    /// The shade that parts the lines from the paper.
    pub(super) threshold: u8,
    paper: [i64; 2],
    tint: [i64; 3],
}

impl Lines {
    /// The lines of a drawing, unless they are black, or too pale to be told by their shade.
    pub(super) fn of(samples: &[Sample]) -> Option<Self> {
        let light = percentile(samples.iter(), 75)?;
        let blank = samples.iter().filter(|sample| sample.shade == light);
        let count = blank.clone().count() as i64;
        let paper = [0, 1].map(|at| {
            blank.clone().map(|sample| i64::from(sample.chroma[at])).sum::<i64>() / count
        });
        let tinted = samples.iter().filter(|sample| sample.is_tinted(paper));
        let black = samples.iter().filter(|sample| sample.shade < 128 && !sample.is_tinted(paper));
        // Most of the tinted pixels may be halo, which is as light as the paper.
        let dark = percentile(tinted.clone(), 15)?;
        let count = tinted.clone().count();
        if black.count() * 8 > count || light.saturating_sub(dark) < CONTRAST {
            return None;
        }
        let tint = [0, 1, 2].map(|at| {
            tinted.clone().map(|sample| sample.tint(paper)[at]).sum::<i64>() / count as i64
        });
        // A gap in a line does more harm than a speck beside it, so this is nearer to the paper.
        Some(Self { threshold: light - (light - dark) / 7 * 3, paper, tint })
    }

    /// Whether `sample` is of another color: its hue is more than 60 degrees from that of the lines.
    pub(super) fn differ_from(&self, sample: Sample) -> bool {
        let dot =
            |one: [i64; 3], other: [i64; 3]| (0..3).map(|at| one[at] * other[at]).sum::<i64>();
        let own = sample.tint(self.paper);
        let along = dot(own, self.tint);
        sample.is_tinted(self.paper)
            && (along <= 0 || 4 * along * along < dot(own, own) * dot(self.tint, self.tint))
    }
}

/// The shade that `percent` of the `samples` are no lighter than.
fn percentile<'a>(samples: impl Iterator<Item = &'a Sample>, percent: u64) -> Option<u8> {
    let mut counts = [0_u64; 256];
    samples.for_each(|sample| counts[usize::from(sample.shade)] += 1);
    let (total, mut seen) = (counts.iter().sum::<u64>(), 0);
    (0..=u8::MAX).find(|&shade| {
        seen += counts[usize::from(shade)];
        seen * 100 > total * percent
    })
}
