use std::fs;
use std::io::Cursor;

use floor_solver::heat_map::HeatMap;
use floor_solver::{Floor, Metric, Solver};

use crate::{TEMPLE, run_in};

#[test]
fn the_file_is_the_picture_that_the_library_draws() {
    let floor: Floor = fs::read_to_string(TEMPLE).unwrap().parse().unwrap();
    let directory = tempfile::tempdir().unwrap();
    for (options, settings, metric) in [
        ("", HeatMap::new(), Metric::Chebyshev),
        (
            "--metric euclidean --size 60 --no-legend",
            HeatMap::new().with_max_side(60).with_legend(false),
            Metric::SquaredEuclidean,
        ),
    ] {
        assert_eq!(
            run_in(&directory, &format!("draw - -o heat.png {options}")).text(),
            ""
        );
        let file = fs::read(directory.path().join("heat.png")).unwrap();
        let mut decoder = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; decoder.output_buffer_size().unwrap()];
        let frame = decoder.next_frame(&mut pixels).unwrap();

        let picture = settings
            .draw(&mut Solver::new().with_metric(metric), &floor)
            .unwrap();
        assert_eq!(
            (frame.width, frame.height),
            (picture.width(), picture.height())
        );
        assert!(pixels == picture.as_rgb());
    }
}
