use floor_solver::{DistanceMap, Edges, Farthest, Floor, Metric, SizeError, Solver};

pub fn solver(by: Metric, edges: Edges) -> Solver {
    Solver::new().with_metric(by).with_edges(edges)
}

pub fn heat(
    solver: &mut Solver, floor: &Floor,
) -> Result<DistanceMap<u32>, SizeError> {
    solver.saturating_distances(floor)
}

pub fn plates(
    solver: &mut Solver, floor: &Floor,
) -> Result<Farthest, SizeError> {
    solver.farthest(floor).cloned()
}
