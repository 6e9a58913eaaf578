//! The tuned grid methods on 4000 × 4000 cells, and with the `peers` feature those of `imageproc`.
//! Each side starts from its own type of grid and ends with a value for every cell.

use bfs_benches::noise;
use criterion::{criterion_group, criterion_main, Criterion};
use nearest_one::{Algo, Matrix, Options};
use ponds::{Field, Neighbors};

const SIDE: usize = 4000;

#[cfg(feature = "peers")]
fn image_of(grid: &bfs_core::Grid<bool>) -> image::GrayImage {
    let pixels = grid.iter_rows().flatten().map(|&set| if set { 255 } else { 0 });
    image::GrayImage::from_vec(SIDE as u32, SIDE as u32, pixels.collect()).expect("a square")
}

fn labels(criterion: &mut Criterion) {
    let water = noise(SIDE, 400);
    let ours = || ponds::fast::labels(&Field::new(&water), Neighbors::Eight);
    let mut group = criterion.benchmark_group("labels");
    group.sample_size(10).bench_function("ponds", |run| run.iter(ours));

    #[cfg(feature = "peers")]
    {
        use imageproc::region_labelling::{connected_components, Connectivity};
        let image = image_of(&water);
        let theirs = || connected_components(&image, Connectivity::Eight, image::Luma([0]));
        assert!(ours().iter_rows().flatten().eq(theirs().iter()));
        group.bench_function("imageproc", |run| run.iter(theirs));
    }
}

fn distances(criterion: &mut Criterion) {
    // The 1s are many enough that no distance passes 255, where those of `imageproc` stop.
    let matrix = Matrix::new(noise(SIDE, 4));
    let ours = || {
        matrix
            .solve_with(Options::new().algo(Algo::Sweep))
            .into_outcome()
            .found()
            .expect("there is a 1")
    };
    let mut group = criterion.benchmark_group("distances");
    group.sample_size(10).bench_function("nearest-one", |run| run.iter(ours));

    #[cfg(feature = "peers")]
    {
        use imageproc::distance_transform::{distance_transform, Norm};
        let image = image_of(matrix.ones());
        let theirs = || distance_transform(&image, Norm::L1);
        assert!(ours()
            .iter_rows()
            .flatten()
            .eq(theirs().iter().map(|&distance| u32::from(distance))));
        group.bench_function("imageproc", |run| run.iter(theirs));
    }
}

criterion_group!(images, labels, distances);
criterion_main!(images);
