// Reads the cases that cases.rs prints, and checks that C gives the same bits.

#include <exactgon.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char name[16];
static int line = 0;

static void check(bool holds, const char *claim) {
    if (!holds) {
        fprintf(stderr, "case %d, %s: expected %s. %s\n", line, name, claim, exactgon_last_error());
        exit(1);
    }
}

static void ok(exactgon_status status) { check(status == EXACTGON_OK, "success"); }

static bool is(const char *call) { return strcmp(name, call) == 0; }

static double number(void) {
    double value = 0;
    check(scanf("%lf", &value) == 1, "a number");
    return value;
}

static void expect(double value) {
    const double expected = number();
    check(memcmp(&value, &expected, sizeof value) == 0, "the same bits");
}

enum { MOST_NUMBERS = 64 };

static exactgon_paths ring(double xy[MOST_NUMBERS]) {
    const size_t count = (size_t)number();
    check(count <= MOST_NUMBERS, "a short ring");
    for (size_t k = 0; k < count; k++) xy[k] = number();
    return (exactgon_paths){.xy = xy, .point_count = count / 2};
}

static void replay_mesh(const exactgon_paths *rings) {
    exactgon_mesh *handle;
    exactgon_triangles mesh;
    ok(exactgon_triangulate(rings, &(exactgon_mesh_options){.min_angle = 25}, &handle));
    ok(exactgon_mesh_triangles(handle, &mesh));
    expect((double)(6 * mesh.triangle_count));
    for (size_t k = 0; k < 6 * mesh.triangle_count; k++) expect(mesh.xy[2 * mesh.corners[k / 2] + k % 2]);
    exactgon_mesh_free(handle);
}

static void replay_region(const exactgon_paths rings[2]) {
    const char *const booleans[] = {"union", "intersection", "difference", "xor"};
    const exactgon_offset_options round = {.join = EXACTGON_JOIN_ROUND, .arcs = is("arcs")};
    exactgon_region *region = NULL;
    for (uint32_t operation = 0; operation < 4; operation++) {
        if (is(booleans[operation])) ok(exactgon_boolean_paths(operation, rings, 2, NULL, &region));
    }
    if (is("miter")) ok(exactgon_offset_paths(rings, &(double){-0.1}, 1, NULL, &region));
    if (is("round") || is("arcs")) ok(exactgon_offset_paths(rings, &(double){0.3}, 1, &round, &region));
    if (is("loops")) ok(exactgon_loops(rings, &(exactgon_loop_options){.gap = 2}, &region, NULL));

    exactgon_paths made;
    ok(exactgon_region_paths(region, &made));
    expect((double)(3 * made.point_count));
    for (size_t k = 0; k < made.point_count; k++) {
        expect(made.xy[2 * k]);
        expect(made.xy[2 * k + 1]);
        expect(made.bulges ? made.bulges[k] : 0);
    }
    exactgon_region_free(region);
}

int main(void) {
    while (scanf("%15s", name) == 1) {
        double xy[2][MOST_NUMBERS];
        exactgon_paths rings[2];
        line++;
        for (int k = 0; k < 2; k++) rings[k] = ring(xy[k]);
        if (is("mesh")) replay_mesh(rings); else replay_region(rings);
    }
    check(line > 0, "some cases");
    printf("C gives the bits of Rust in %d cases\n", line);
    return 0;
}
