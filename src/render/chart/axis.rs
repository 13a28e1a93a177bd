//! An axis whose ticks are round whole numbers.

/// About how many steps an axis is cut into. More would crowd a phone's screen.
const STEPS: f64 = 4.0;

/// A span of values that begins and ends on a tick.
pub struct Axis {
    start: f64,
    step: f64,
    steps: u8,
}

impl Axis {
    /// An axis that takes in `low..=high`. If they are equal it rises to them from 0, since a
    /// step above them may be past what is possible, such as 100%.
    pub fn covering(low: f64, high: f64) -> Self {
        let low = if low < high { low } else { high.min(0.0) };
        let step = round_step((high - low) / STEPS);
        let start = (low / step).floor() * step;
        let steps = (((high - start) / step).ceil() as u8).max(1);
        Self { start, step, steps }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|index| self.start + f64::from(index) * self.step)
    }

    /// How far `value` lies from the start when the axis is drawn `length` pixels long.
    pub fn offset(&self, value: f64, length: i32) -> i32 {
        let share = (value - self.start) / (self.step * f64::from(self.steps));
        (share * f64::from(length)).round() as i32
    }
}

/// The first of 1, 2, 5, 10, 20, 50… that reaches `least`.
fn round_step(least: f64) -> f64 {
    let magnitude = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * magnitude)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * magnitude)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(low: f64, high: f64) -> Vec<f64> {
        Axis::covering(low, high).ticks().collect()
    }

    #[test]
    fn ticks_are_round_whole_numbers_around_the_values() {
        assert_eq!(ticks(0.0, 2.0), [0.0, 1.0, 2.0]);
        assert_eq!(ticks(0.0, 7.0), [0.0, 2.0, 4.0, 6.0, 8.0]);
        assert_eq!(ticks(41.5, 68.2), [40.0, 50.0, 60.0, 70.0]);
        assert_eq!(ticks(0.2, 0.4), [0.0, 1.0]);
    }

    #[test]
    fn equal_values_still_span_a_step() {
        assert_eq!(ticks(0.0, 0.0), [0.0, 1.0]);
        assert_eq!(ticks(55.0, 55.0), [0.0, 20.0, 40.0, 60.0]);
    }

    #[test]
    fn percentages_stay_within_100() {
        for high in 0..=100 {
            for low in 0..=high {
                let ticks = ticks(low.into(), high.into());
                assert!(ticks.iter().all(|tick| (0.0..=100.0).contains(tick)));
            }
        }
    }

    #[test]
    fn offsets_run_from_the_first_tick_to_the_last() {
        let axis = Axis::covering(41.5, 68.2);
        let offsets = [40.0, 55.0, 70.0].map(|value| axis.offset(value, 300));
        assert_eq!(offsets, [0, 150, 300]);
    }
}
