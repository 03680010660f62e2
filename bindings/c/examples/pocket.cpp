// The passes of a round tool that clears a pocket around an island.

#include <cmath>
#include <exactgon.hpp>
#include <iostream>

using exactgon::Region;

static void check(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(claim);
}

int main() try {
    const Region plate{{0, 0}, {40, 0}, {40, 20}, {0, 20}};
    const Region island = Region::from_wkt("POLYGON ((10 5, 30 5, 30 15, 10 15))");
    const Region pocket = plate - island;
    check(pocket.offset(-1).area() == 420, "the mitered inset");
    check((pocket | island).area() == plate.area() && (pocket & island).empty(), "the laws of sets");
    check((plate ^ island) == pocket && Region::from_rings(pocket.rings()) == pocket, "equality");
    check(pocket.locate({10, 7}) == EXACTGON_BOUNDARY, "the island's wall");
    check(pocket.triangulate()->triangle_count == 8, "the mesh");

    exactgon_offset_options round{};
    round.join = EXACTGON_JOIN_ROUND;
    round.arcs = true;
    const double pi = std::acos(-1.0);
    check(std::abs(pocket.offset(-1, round).area() - (424 - pi)) < 1e-9, "the first pass");
    int passes = 0;
    for (Region pass; !(pass = pocket.offset(-1.0 - passes, round)).empty(); ++passes) {
        std::cout << pass.wkt() << '\n';
    }
    check(passes == 4, "the number of passes");
    check(Region::stroke({{{0, 0}, {8, 0}}}, 0.5).area() == 8, "a stroke");

    try {
        Region::from_wkt("POLYGON ((0 0, 4 x");
    } catch (const exactgon::Error& error) {
        return error.status() == EXACTGON_SYNTAX ? 0 : 1;
    }
    return 1;
} catch (const std::exception& error) {
    std::cerr << "failed: " << error.what() << '\n';
    return 1;
}
