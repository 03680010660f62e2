// Closes a sketch into a plate, drills it, finds the drilled wall, and meshes the part.

#include <exactgon.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                             \
    if (!(condition)) {                                                              \
        fprintf(stderr, "line %d: %s %s\n", __LINE__, #condition, exactgon_last_error()); \
        exit(1);                                                                     \
    }
#define OK(call) CHECK((call) == EXACTGON_OK)

static const double PI = 3.141592653589793;

static bool is_near(double value, double expected) {
    return value > expected - 1e-9 && value < expected + 1e-9;
}

// Two loose lines that leave a gap of 0.01, and one that leads nowhere.
static exactgon_region *plate_from_sketch(void) {
    const double xy[] = {0, 0, 40, 0, 40, 20, 0, 0.01, 0, 20, 40, 20, 40, 0, 50, 0};
    const size_t offsets[] = {0, 3, 6, 8};
    const exactgon_paths sketch = {.xy = xy, .point_count = 8, .path_offsets = offsets, .path_count = 3};
    const exactgon_loop_options options = {.gap = 0.1};
    exactgon_region *plate;
    exactgon_report *report;
    exactgon_findings found;
    OK(exactgon_loops(&sketch, &options, &plate, &report));
    OK(exactgon_report_findings(report, &found));
    CHECK(found.count == 2 && found.findings[0].kind == EXACTGON_DANGLE && found.findings[0].number == 4);
    CHECK(found.findings[1].kind == EXACTGON_BRIDGE);
    exactgon_report_free(report);
    return plate;
}

// A hole of radius 5 is two half circles, each with a bulge of 1.
static exactgon_region *drilled(const exactgon_region *plate) {
    const double xy[] = {15, 10, 25, 10}, bulges[] = {1, 1};
    exactgon_paths operands[2] = {{0}, {.xy = xy, .point_count = 2, .bulges = bulges}};
    const exactgon_boolean_options options = {.trace = true};
    exactgon_region *part;
    OK(exactgon_region_paths(plate, &operands[0]));
    OK(exactgon_boolean_paths(EXACTGON_DIFFERENCE, operands, 2, &options, &part));

    exactgon_paths rings;
    exactgon_sources from;
    const exactgon_circle *circles;
    OK(exactgon_region_paths(part, &rings));
    OK(exactgon_region_sources(part, &from));
    OK(exactgon_region_circles(part, &circles));
    CHECK(rings.path_count == 2 && from.edge_count == rings.point_count);
    for (size_t edge = 0; edge < from.edge_count; edge++) {
        const bool is_drilled = from.sources[from.offsets[edge]].operand == 1;
        CHECK(is_drilled == (rings.bulges[edge] != 0) && is_drilled == (circles[edge].radius == 5));
    }
    return part;
}

static void mesh(const exactgon_region *part) {
    const exactgon_mesh_options options = {.min_angle = 30, .max_area = 10};
    exactgon_region *flat;
    exactgon_paths rings;
    exactgon_mesh *handle;
    exactgon_triangles mesh;
    OK(exactgon_region_flatten(part, 0.05, &flat));
    OK(exactgon_region_paths(flat, &rings));
    OK(exactgon_triangulate(&rings, &options, &handle));
    OK(exactgon_mesh_triangles(handle, &mesh));
    CHECK(mesh.triangle_count > 72 && mesh.bad_triangle_count == 0);
    printf("%zu triangles\n", mesh.triangle_count);
    exactgon_mesh_free(handle);
    exactgon_region_free(flat);
}

static void validate_a_bow_tie(void) {
    const double xy[] = {0, 0, 2, 2, 2, 0, 0, 2};
    const exactgon_paths ring = {.xy = xy, .point_count = 4};
    exactgon_report *report;
    exactgon_findings found;
    OK(exactgon_validate(&ring, &report));
    OK(exactgon_report_findings(report, &found));
    CHECK(found.count == 1 && found.findings[0].from[0] == 1 && found.findings[0].from[1] == 1);
    puts(found.findings[0].message);
    exactgon_report_free(report);
}

int main(void) {
    exactgon_region *plate = plate_from_sketch(), *part = drilled(plate), *core;
    exactgon_measures measures;
    OK(exactgon_offset(part, -1, NULL, &core));
    OK(exactgon_region_measure(core, &measures));
    CHECK(is_near(measures.area, 38 * 18 - 36 * PI));

    const double probes[] = {5, 5, 40, 3, 50, 0};
    exactgon_location where[3];
    OK(exactgon_region_locate(plate, probes, 3, where));
    CHECK(where[0] == EXACTGON_INSIDE && where[1] == EXACTGON_BOUNDARY && where[2] == EXACTGON_OUTSIDE);

    mesh(part);
    validate_a_bow_tie();
    exactgon_region_free(core);
    CHECK(exactgon_offset(NULL, 1, NULL, &core) == EXACTGON_NULL && core == NULL);
    exactgon_region_free(part);
    exactgon_region_free(plate);
    return 0;
}
