//! The options that choose a metric and edges.

use clap::{Args, ValueEnum};
use floor_solver::{Edges, Metric, Solver};

/// How distance is measured.
#[derive(Debug, Args)]
pub(crate) struct Measure {
    /// How to measure the distance to a dark tile
    #[arg(long, value_enum, default_value_t = MetricName::Chebyshev)]
    metric: MetricName,
    /// What lies past the floor's edges
    #[arg(long, value_enum, default_value_t = EdgesName::Safe)]
    edges: EdgesName,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MetricName {
    /// Steps to any of eight neighbours
    Chebyshev,
    /// Steps to four neighbours
    Manhattan,
    /// The straight line
    Euclidean,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum EdgesName {
    /// Nothing dangerous
    Safe,
    /// Dark tiles
    Dark,
    /// The opposite edge
    Wrap,
}

impl Measure {
    pub(crate) fn metric(&self) -> Metric {
        match self.metric {
            MetricName::Chebyshev => Metric::Chebyshev,
            MetricName::Manhattan => Metric::Manhattan,
            MetricName::Euclidean => Metric::SquaredEuclidean,
        }
    }

    pub(crate) fn solver(&self) -> Solver {
        Solver::new()
            .with_metric(self.metric())
            .with_edges(match self.edges {
                EdgesName::Safe => Edges::SAFE,
                EdgesName::Dark => Edges::DARK,
                EdgesName::Wrap => Edges::WRAP,
            })
    }
}
