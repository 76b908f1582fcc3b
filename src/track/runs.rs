//! A value for each subresource of a texture, stored as runs of equal values. A texture that is used as a whole has one.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::model::{Span, Subresources};

/// Subresources are numbered layer by layer within each mip level.
#[derive(Clone)]
pub struct Runs<T> {
    layers: u32,
    /// The end of each run, and its value.
    runs: SmallVec<[(u32, T); 1]>,
}

impl<T: Copy + PartialEq> Runs<T> {
    pub fn new(all: Subresources, value: T) -> Self {
        Self { layers: all.layers.count, runs: smallvec![(all.mips.count * all.layers.count, value)] }
    }

    /// Calls `change` for boxes that together make up `range`, each with one value.
    pub fn update(&mut self, range: Subresources, mut change: impl FnMut(Subresources, &mut T)) {
        let layers = self.layers;
        if range.layers.count == layers {
            self.update_numbers(range.mips.start * layers..range.mips.end() * layers, &mut change);
        } else {
            for first in range.mips.range().map(|mip| mip * layers) {
                self.update_numbers(first + range.layers.start..first + range.layers.end(), &mut change);
            }
        }
    }

    pub fn update_all(&mut self, mut change: impl FnMut(Subresources, &mut T)) {
        let total = self.runs[self.runs.len() - 1].0;
        self.update_numbers(0..total, &mut change);
    }

    pub fn for_each(&self, mut visit: impl FnMut(Subresources, &T)) {
        let mut start = 0;
        for (end, value) in &self.runs {
            boxes(self.layers, start..*end).for_each(|range| visit(range, value));
            start = *end;
        }
    }

    fn update_numbers(&mut self, numbers: Range<u32>, change: &mut impl FnMut(Subresources, &mut T)) {
        if let [(total, value)] = &mut self.runs[..]
            && numbers == (0..*total)
        {
            let mips = if *total == self.layers { 1 } else { *total / self.layers };
            return change(Subresources { mips: Span::new(0, mips), layers: Span::new(0, self.layers) }, value);
        }
        let (first, mut end) = (self.split(numbers.start), self.split(numbers.end));
        let mut start = numbers.start;
        for (run_end, value) in &mut self.runs[first..end] {
            let before = *value;
            for range in boxes(self.layers, start..*run_end) {
                *value = before;
                change(range, value);
            }
            start = *run_end;
        }
        end = end.min(self.runs.len() - 1);
        for index in (first.max(1)..=end).rev() {
            if self.runs[index - 1].1 == self.runs[index].1 {
                self.runs.remove(index - 1);
            }
        }
    }

    /// Makes a run start at `number`, and returns its position.
    fn split(&mut self, number: u32) -> usize {
        let position = self.runs.partition_point(|&(end, _)| end <= number);
        let start = position.checked_sub(1).map_or(0, |before| self.runs[before].0);
        if start == number {
            return position;
        }
        self.runs.insert(position, (number, self.runs[position].1));
        position + 1
    }
}

/// A range of numbers as at most three boxes: the rest of one mip level, whole levels, and the start of another.
fn boxes(layers: u32, mut numbers: Range<u32>) -> impl Iterator<Item = Subresources> {
    std::iter::from_fn(move || {
        let left = numbers.end.checked_sub(numbers.start).filter(|&left| left > 0)?;
        let (mip, layer) = (numbers.start / layers, numbers.start % layers);
        let (mips, count) =
            if layer == 0 && left >= layers { (left / layers, layers) } else { (1, left.min(layers - layer)) };
        numbers.start += mips * count;
        Some(Subresources { mips: Span::new(mip, mips), layers: Span::new(layer, count) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_array_and_stays_minimal() {
        let (mips, layers) = (4, 5);
        let mut runs = Runs::new(Subresources { mips: Span::new(0, mips), layers: Span::new(0, layers) }, 0);
        let mut plain = [0; 20];
        let mut seed = 1u32;
        let mut below = |bound: u32| {
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            (seed >> 16) % bound
        };
        let cells = |range: Subresources| {
            range
                .mips
                .range()
                .flat_map(move |mip| range.layers.range().map(move |layer| (mip * layers + layer) as usize))
        };
        for _ in 0..2000 {
            let [mips, layers] = [mips, layers].map(|total| {
                let start = below(total);
                Span::new(start, 1 + below(total - start))
            });
            let (range, step) = (Subresources { mips, layers }, below(3));
            let mut visited = Vec::new();
            runs.update(range, |part, value| {
                assert!(cells(part).all(|cell| plain[cell] == *value));
                visited.extend(cells(part));
                *value = (*value * step + 1) % 3;
            });
            assert_eq!(visited, cells(range).collect::<Vec<_>>());
            visited.iter().for_each(|&cell| plain[cell] = (plain[cell] * step + 1) % 3);
            runs.for_each(|part, value| assert!(cells(part).all(|cell| plain[cell] == *value)));
            assert_eq!(runs.runs.len(), plain.chunk_by(|a, b| a == b).count());
        }
    }
}
