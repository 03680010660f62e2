//! A region's parts and holes, against booleans and the index.

use exactgon::{Fill, Outline, Region, RegionIndex};
use proptest::prelude::*;

use crate::awkward::awkward;
use crate::support::{lattice_point, outlines, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn parts_unite_to_the_whole_and_shells_to_the_filled(outline in outlines(lattice_point(8))) {
        let region = Region::fill(&outline, Fill::EvenOdd).unwrap();
        let parts: Vec<_> = region.parts().collect();
        assert_eq!(Region::union_all(&parts).unwrap(), region);
        let mut shells = Outline::new();
        region.polygons().for_each(|one| shells.push_polygon([one.shell().vertices()]).unwrap());
        assert_eq!(region.without_holes(), Region::fill(&shells, Fill::NonZero).unwrap());
    }

    #[test]
    fn the_plain_ways_agree_with_the_prepared(outline in awkward(outlines)) {
        let index = RegionIndex::new(Region::fill(&outline, Fill::Polygons).unwrap());
        assert_eq!(&Region::new_or_fill(&outline, Fill::Polygons).unwrap(), index.region());
        for [point, _] in outline.edges() {
            assert_eq!(index.region().locate(point), index.locate(point));
        }
    }
}
