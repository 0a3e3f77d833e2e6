//! Finding the best group while measuring few.
//!
//! Neighbours of one colour are linked, for all cells at once. A rainbow links differently for each
//! colour, so while there are rainbows each colour has a layer of links to itself.
//!
//! Counting links then shows where large groups can be. Call a block with two or more a joint. A
//! group has
//! - three blocks or more only if it has a joint,
//! - four or more only if a joint is linked to another or has three links,
//! - five or more only if a joint is linked to two others, has three links and is linked to one
//!   other, or has four links.
//!
//! So groups are flooded from those seeds, for five first, and the search ends at the first size
//! that some group reaches: whatever was not flooded is smaller.

use super::Blocks;
use super::plane::Side::{Down, Left, Right, Up};
use super::plane::{Links, Plane, Side, View, any, set};
use crate::grid::Position;
use crate::simd::Sides;

/// Size, rainbows, and the standard block in the view: the greatest wins.
type Rank = (u32, u32, Position);

struct Layer<P> {
    links: Links<P>,
    joints: P,
}

pub struct Search<P: Plane> {
    layers: Vec<Layer<P>>,
    rainbows: P,
    seeds: P,
    patch: P::Patch,
    best: P::Patch,
}

impl<P: Plane> Search<P> {
    #[inline(always)]
    pub fn new(blank: P, colours: usize) -> Self {
        let layer = || Layer { links: Links { right: blank.clone(), down: blank.clone() }, joints: blank.clone() };
        let layers = std::iter::repeat_with(layer).take(colours).collect();
        Self { layers, rainbows: blank.clone(), patch: blank.patch(), best: blank.patch(), seeds: blank }
    }

    /// Empties the cells of the best group, and returns its size.
    #[inline(always)]
    pub fn remove_best_group(&mut self, blocks: &mut Blocks<P>, view: View) -> Option<u32> {
        let any_rainbow = self.link(blocks);
        let mut best = Rank::default();
        for size in (2..=5).rev() {
            for Layer { links, joints } in &self.layers {
                sow(&mut self.seeds, size, links, joints);
                let mut cursor = 0;
                while let Some(seed) = self.seeds.next_seed(view, floor(size, any_rainbow, best), &mut cursor) {
                    let size = self.seeds.flood(seed, links, &mut self.patch);
                    // Rainbows alone have no standard block, and are no group.
                    if size >= best.0
                        && let (rainbows, Some(standard)) = self.rainbows.split(&self.patch, view)
                        && (size, rainbows, standard) > best
                    {
                        best = (size, rainbows, standard);
                        std::mem::swap(&mut self.best, &mut self.patch);
                    }
                }
            }
            if best.0 >= size {
                let Blocks { colour: [ones, twos, fours], loose } = blocks;
                for plane in [ones, twos, fours, loose] {
                    plane.erase(&self.best);
                }
                return Some(best.0);
            }
        }
        None
    }

    /// Fills the layers from the board, and says whether it has a rainbow.
    #[inline(always)]
    fn link(&mut self, Blocks { colour: [ones, twos, fours], loose }: &Blocks<P>) -> bool {
        let Self { layers, rainbows, seeds: members, .. } = self;
        set!(rainbows, Down, |_, at| loose.here(at) & !(ones.here(at) | twos.here(at) | fours.here(at)));
        let any_rainbow = any!(rainbows, |at| rainbows.here(at));
        if !any_rainbow {
            // Rainbows never come back.
            layers.truncate(1);
        }
        for (Layer { links, joints }, colour) in layers.iter_mut().zip(1..) {
            if any_rainbow {
                set!(members, Down, |_, at| {
                    (agrees(ones, at, colour & 1) & agrees(twos, at, colour & 2) & agrees(fours, at, colour & 4))
                        | rainbows.here(at)
                });
            }
            for (links, side) in [(&mut links.right, Right), (&mut links.down, Down)] {
                if any_rainbow {
                    set!(links, Down, |_, at| members.here(at) & members.towards(at, side, 1));
                } else {
                    set!(links, Down, |_, at| loose.here(at)
                        & !(differs(ones, at, side) | differs(twos, at, side) | differs(fours, at, side)));
                }
            }
            set!(joints, Down, |_, at| sides(links, at).at_least_two());
        }
        any_rainbow
    }
}

/// Where in the view a seed must be to matter. Below five, the sizes left are equal. Without rainbows
/// the last standard block then wins, and a group's standard block is never after its seed.
#[inline(always)]
fn floor(size: u32, any_rainbow: bool, best: Rank) -> Option<Position> {
    (size < 5 && !any_rainbow).then_some(if best.0 == size { best.2 } else { (0, 0) })
}

/// Marks a cell or more of every group that has at least `size` blocks.
#[inline(always)]
fn sow<P: Plane>(seeds: &mut P, size: u32, links: &Links<P>, joints: &P) {
    match size {
        5 => set!(seeds, Down, |_, at| {
            let (links, joints) = (sides(links, at), linked_to(joints, links, at));
            joints.at_least_two()
                | (links.at_least_three() & joints.at_least_one())
                | (links.up & links.down & links.left & links.right)
        }),
        4 => set!(seeds, Down, |_, at| (joints.here(at) & linked_to(joints, links, at).at_least_one())
            | sides(links, at).at_least_three()),
        3 => set!(seeds, Down, |_, at| joints.here(at)),
        _ => set!(seeds, Down, |_, at| sides(links, at).at_least_one()),
    }
}

/// The cells whose bit is set, or for a `digit` of 0, clear.
#[inline(always)]
fn agrees<P: Plane>(plane: &P, at: usize, digit: u8) -> P::Bits {
    if digit == 0 { !plane.here(at) } else { plane.here(at) }
}

#[inline(always)]
fn differs<P: Plane>(plane: &P, at: usize, side: Side) -> P::Bits {
    plane.here(at) ^ plane.towards(at, side, 1)
}

#[inline(always)]
fn sides<P: Plane>(Links { right, down }: &Links<P>, at: usize) -> Sides<P::Bits> {
    Sides { up: down.towards(at, Up, 1), down: down.here(at), left: right.towards(at, Left, 1), right: right.here(at) }
}

/// The sides on which each cell is linked to a cell of a plane.
#[inline(always)]
fn linked_to<P: Plane>(plane: &P, links: &Links<P>, at: usize) -> Sides<P::Bits> {
    let Sides { up, down, left, right } = sides(links, at);
    Sides {
        up: up & plane.towards(at, Up, 1),
        down: down & plane.towards(at, Down, 1),
        left: left & plane.towards(at, Left, 1),
        right: right & plane.towards(at, Right, 1),
    }
}
