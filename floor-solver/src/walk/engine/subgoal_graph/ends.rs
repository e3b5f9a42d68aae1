//! Links the start and the goals of one query to the graph.

use fearless_simd::{Simd, dispatch};

use super::SubgoalGraph;
use super::landmarks::Brackets;
use super::search::{Best, End, FROM_START, GraphSearch};
use crate::SizeError;
use crate::support::prefetch::prefetch_at;
use crate::support::{memory, simd};
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::geometry::Spot;
use crate::walk::engine::goals::Goals;

/// Linking more goal tiles than this costs more than the graph saves.
pub(crate) const MOST_GOALS: usize = 16;

impl GraphSearch {
    /// `direct` is the nearest goal that `start` reaches with no detour, if there is one.
    pub(crate) fn start(
        &mut self,
        (graph, firm): (&SubgoalGraph, &Scans),
        start: Spot,
        goals: &Goals,
        direct: Option<Spot>,
        limit: Option<u32>,
    ) -> Result<(), SizeError> {
        self.forget(graph.corners.len())?;
        let ruler = graph.lengths.summed;
        self.best = Best {
            length: direct.map_or(graph.lengths.past(limit), |goal| {
                ruler.measure(goal - start)
            }),
            end: direct.map(|goal| End { exit: goal, goal }),
            last_corner: FROM_START,
        };
        (self.queue).start(goals.estimate(ruler, start), ruler.straight)?;
        dispatch!(simd::detect(), simd => {
            self.link_goals(simd, (graph, firm), goals)?;
            self.link_start(simd, (graph, firm), start, goals)
        })
    }

    #[inline(always)]
    fn link_goals<S: Simd>(
        &mut self,
        simd: S,
        (graph, firm): (&SubgoalGraph, &Scans),
        goals: &Goals,
    ) -> Result<(), SizeError> {
        self.brackets = Brackets::EMPTY;
        self.ends.clear();
        for &goal in goals.tiles() {
            for exit in graph.exits(firm, goal) {
                let end = End { exit, goal };
                memory::push(&mut self.ends, end)?;
                let joined =
                    (self.sweeper).sweep((&graph.stops, firm), graph.moves, exit, [true; 2])?;
                for corner in joined {
                    let link = graph.link(exit, corner);
                    let visit = &mut self.visits[link.target()];
                    let length = |end: End| end.length_from(graph, corner);
                    if visit.linked != self.stamp
                        || length(end) < length(self.ends[usize::from(visit.end)])
                    {
                        (visit.linked, visit.end) = (self.stamp, self.ends.len() as u8 - 1);
                    }
                    (self.brackets).add(simd, link, &graph.corners[link.target()]);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn link_start<S: Simd>(
        &mut self,
        simd: S,
        (graph, firm): (&SubgoalGraph, &Scans),
        start: Spot,
        goals: &Goals,
    ) -> Result<(), SizeError> {
        for (number, exit) in graph.exits(firm, start).enumerate() {
            self.exits[number] = exit;
            let parent = FROM_START + number as u32;
            let so_far = graph.lengths.summed.measure(exit - start);
            for index in 0..self.ends.len() {
                let end = self.ends[index];
                if (exit != start || end.exit != end.goal) && is_direct(graph, firm, exit, end.exit)
                {
                    (self.best).improve(so_far + end.length_from(graph, exit), end, parent);
                }
            }
            let joined =
                (self.sweeper).sweep((&graph.stops, firm), graph.moves, exit, [true; 2])?;
            memory::reserve(&mut self.links, joined.len())?;
            for corner in joined {
                let link = graph.link(exit, corner);
                let length = so_far + graph.lengths.widen(link.length);
                let is_useful = self.visits[link.target()].is_served(self.stamp, length, link);
                prefetch_at(&graph.corners, link.target());
                self.links.push(link);
                self.links
                    .truncate(self.links.len() - usize::from(!is_useful));
            }
            while let Some(link) = self.links.pop() {
                let bound = self.reach(simd, graph, goals, (parent, so_far), link);
                self.queue.push(bound, link.target() as u32)?;
                // The brackets hold only for routes that take an edge.
                self.arrive(graph, link.target());
            }
        }
        Ok(())
    }
}

/// Whether the two runs from one tile to another are free.
fn is_direct(graph: &SubgoalGraph, firm: &Scans, from: Spot, to: Spot) -> bool {
    let [first, second] = (to - from).runs(graph.moves);
    [(from, first), (from + first, second)]
        .into_iter()
        .all(|(from, run)| {
            (firm.view()).cast(graph.moves, from, run.signum(), run.chebyshev()) == run.chebyshev()
        })
}
