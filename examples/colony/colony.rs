//! What the pawns, the animals and the builders do in each tick.

use std::collections::VecDeque;

use anyhow::Result;
use fastrand::Rng;
use floor_solver::walk::{Crowd, Guide, Mover, Route, RouteOptions, Router};
use floor_solver::{Position, Tile, TileSet};

use crate::site::Site;

const PAWNS: usize = 100;
const ANIMALS: usize = 20;
const ITEMS: usize = 2000;
/// How many of the builders' walls stand at a time.
const WALLS: usize = 400;
const WALLS_A_TICK: usize = 4;
/// How far an animal strolls.
const STROLL: u32 = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Idle,
    /// Going to an item that nobody else may take meanwhile.
    Fetching(Position),
    Hauling,
    /// An animal's only job.
    Strolling,
}

pub(crate) struct Colony {
    site: Site,
    rng: Rng,
    /// The items that nobody has claimed.
    items: TileSet,
    walls: VecDeque<Position>,
    /// These three run side by side, with one entry for each pawn or animal.
    movers: Vec<Mover>,
    jobs: Vec<Job>,
    routes: Vec<Route>,
    router: Router,
    crowd: Crowd,
    pub(crate) jobs_done: u32,
    pub(crate) stairs_taken: u32,
}

impl Colony {
    pub(crate) fn new(seed: u64) -> Result<Self> {
        let mut rng = Rng::with_seed(seed);
        let site = Site::new(&mut rng)?;
        let mut scatter = |count: usize| -> Result<TileSet> {
            let (mut tiles, mut placed) =
                (TileSet::new(site.doors.rows(), site.doors.columns())?, 0);
            while placed < count {
                placed += usize::from(tiles.insert(site.open_tile(&mut rng))?);
            }
            Ok(tiles)
        };
        let (items, places) = (scatter(ITEMS)?, scatter(PAWNS + ANIMALS)?);
        let mut jobs = [vec![Job::Idle; PAWNS], vec![Job::Strolling; ANIMALS]].concat();
        rng.shuffle(&mut jobs);
        Ok(Self {
            site,
            rng,
            items,
            walls: VecDeque::new(),
            movers: places.iter().map(Mover::new).collect(),
            routes: vec![Route::new(); jobs.len()],
            jobs,
            router: Router::new(),
            crowd: Crowd::new(),
            jobs_done: 0,
            stairs_taken: 0,
        })
    }

    pub(crate) fn tick(&mut self) -> Result<()> {
        (0..WALLS_A_TICK).try_for_each(|_| self.build())?;
        (0..self.movers.len()).try_for_each(|unit| self.decide(unit))?;

        let board = self.site.ground.board();
        let level = |mover: &Mover| board.level_of(mover.position()).0;
        let before: Vec<_> = self.movers.iter().map(level).collect();
        self.crowd
            .step(&self.site.ground, &mut self.movers, |unit| {
                match self.jobs[unit] {
                    Job::Strolling => {
                        Guide::route(&self.routes[unit]).with_blocked(&self.site.doors)
                    }
                    _ => Guide::route(&self.routes[unit]),
                }
            })?;
        self.stairs_taken += self
            .movers
            .iter()
            .zip(before)
            .filter(|&(mover, was)| level(mover) != was)
            .count() as u32;
        Ok(())
    }

    pub(crate) fn enclosed_rooms(&self) -> usize {
        let regions = self.site.ground.regions();
        let numbers = regions.sizes().iter().enumerate();
        numbers
            .filter(|&(region, &size)| size > 0 && !regions.touches_edge(region))
            .count()
    }

    /// Puts up a wall, even over an item or a pawn, and takes down the oldest.
    fn build(&mut self) -> Result<()> {
        let tile = self.site.open_tile(&mut self.rng);
        self.site.ground.set(tile, Tile::Dark)?;
        self.walls.push_back(tile);
        if self.walls.len() > WALLS
            && let Some(oldest) = self.walls.pop_front()
        {
            self.site.ground.set(oldest, Tile::Firm)?;
        }
        Ok(())
    }

    /// Gives a unit a new route if it has come to the end of its own, or a wall now stands on that.
    fn decide(&mut self, unit: usize) -> Result<()> {
        let Site {
            ground,
            doors,
            stores,
        } = &self.site;
        let (here, route, anywhere) = (
            self.movers[unit].position(),
            &mut self.routes[unit],
            RouteOptions::new(),
        );
        let has_arrived = route.tiles().last() == Some(&here) && !route.is_partial();
        if route.tiles().last().is_some_and(|&end| end != here) && ground.is_open(route) {
            return Ok(());
        }
        let job = &mut self.jobs[unit];
        if ground.floor().is_dark(here) {
            *route = self
                .router
                .way_out(ground, here, &anywhere)?
                .unwrap_or_default();
            return Ok(());
        }
        match *job {
            Job::Fetching(item) if has_arrived && here == item => *job = Job::Hauling,
            Job::Fetching(item) => {
                self.items.insert(item)?;
                *job = Job::Idle;
            }
            Job::Hauling if stores.contains(here) => {
                self.jobs_done += 1;
                while !self.items.insert(self.site.open_tile(&mut self.rng))? {}
                *job = Job::Idle;
            }
            _ => {}
        }
        let (goal, options) = match *job {
            Job::Hauling => (None, anywhere.with_goals(stores)),
            Job::Strolling => (
                Some(self.site.open_tile(&mut self.rng)),
                anywhere.with_blocked(doors).with_range(STROLL).or_closest(),
            ),
            _ => (None, anywhere.with_goals(&self.items)),
        };
        self.router
            .route_into(ground, here, goal, &options, route)?;
        if let (Job::Idle, Some(item)) = (*job, route.goal()) {
            self.items.remove(item);
            *job = Job::Fetching(item);
        }
        Ok(())
    }
}
