// exactgon for C++17: values that own the handles of exactgon.h, with operators and exceptions.

#ifndef EXACTGON_HPP
#define EXACTGON_HPP

#include <array>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "exactgon.h"

namespace exactgon {

using Point = std::array<double, 2>;
using Path = std::vector<Point>;
static_assert(sizeof(Point) == 2 * sizeof(double), "a Path must be a flat array of x and y");

// What every call throws. Its text names the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(exactgon_status status) : std::runtime_error(exactgon_last_error()), status_(status) {}
    exactgon_status status() const noexcept { return status_; }

private:
    exactgon_status status_;
};

namespace detail {

// What a C function writes to its last argument.
template <class Result, class Function, class... Arguments>
Result get(Function function, Arguments... arguments) {
    Result result{};
    if (const exactgon_status status = function(arguments..., &result); status != EXACTGON_OK) {
        throw Error(status);
    }
    return result;
}

// Paths, copied into the flat arrays that C takes.
class Flat {
public:
    explicit Flat(const std::vector<Path>& paths) {
        for (const Path& path : paths) {
            points_.insert(points_.end(), path.begin(), path.end());
            offsets_.push_back(points_.size());
        }
    }

    exactgon_paths view(uint32_t fill = EXACTGON_FILL_POLYGONS) const {
        const double* xy = points_.empty() ? nullptr : points_.front().data();
        return {xy, points_.size(), offsets_.data(), offsets_.size() - 1, nullptr, 0, nullptr, fill};
    }

private:
    Path points_;
    std::vector<std::size_t> offsets_{0};
};

}  // namespace detail

// Triangles. Copies share their arrays, and `mesh->triangle_count` reads the view of them.
class Mesh {
public:
    explicit Mesh(const exactgon_paths& rings, const exactgon_mesh_options& options = {})
        : handle_(detail::get<exactgon_mesh*>(exactgon_triangulate, &rings, &options), exactgon_mesh_free),
          view_(detail::get<exactgon_triangles>(exactgon_mesh_triangles, handle_.get())) {}

    const exactgon_triangles* operator->() const noexcept { return &view_; }

private:
    std::shared_ptr<exactgon_mesh> handle_;
    exactgon_triangles view_;
};

// Polygons that are always valid. A region never changes, so copies share one handle.
class Region {
public:
    // The empty region.
    Region() : Region(exactgon_paths{}) {}
    // What rings cover. They may cross and overlap, and may have bulges.
    explicit Region(const exactgon_paths& rings) : Region(make(exactgon_region_new, &rings)) {}
    explicit Region(const Path& ring) : Region(from_rings({ring})) {}
    Region(std::initializer_list<Point> ring) : Region(Path(ring)) {}

    // Takes over a handle that a C function made.
    static Region adopt(exactgon_region* handle) { return Region(Handle(handle, exactgon_region_free)); }
    static Region from_wkt(const std::string& text) { return make(exactgon_region_from_wkt, text.c_str()); }
    static Region from_rings(const std::vector<Path>& rings, uint32_t fill = EXACTGON_FILL_EVEN_ODD) {
        return Region(detail::Flat(rings).view(fill));
    }
    // All that lies within a distance to either side of the lines.
    static Region stroke(const std::vector<Path>& lines, double distance, const exactgon_offset_options& options = {}) {
        const detail::Flat flat(lines);
        const exactgon_paths view = flat.view();
        return make(exactgon_stroke, &view, distance, &options);
    }
    // EXACTGON_UNION or another operation, on any number of regions in one pass.
    static Region combine(uint32_t operation, const std::vector<Region>& regions,
                          const exactgon_boolean_options& options = {}) {
        std::vector<const exactgon_region*> handles;
        for (const Region& region : regions) handles.push_back(region.handle());
        return make(exactgon_boolean, operation, handles.data(), handles.size(), &options);
    }

    Region offset(double distance, const exactgon_offset_options& options = {}) const {
        return make(exactgon_offset, handle(), distance, &options);
    }
    Region flatten(double tolerance) const { return make(exactgon_region_flatten, handle(), tolerance); }
    Mesh triangulate(const exactgon_mesh_options& options = {}) const { return Mesh(paths(), options); }

    exactgon_measures measure() const { return detail::get<exactgon_measures>(exactgon_region_measure, handle()); }
    double area() const { return measure().area; }
    bool empty() const { return paths().point_count == 0; }
    exactgon_location locate(const Point& point) const {
        return detail::get<exactgon_location>(exactgon_region_locate, handle(), point.data(), std::size_t{1});
    }
    std::string wkt() const { return detail::get<const char*>(exactgon_region_wkt, handle()); }

    // The vertices of each ring: shells counter-clockwise, each followed by its holes.
    std::vector<Path> rings() const {
        const exactgon_paths view = paths();
        std::vector<Path> rings(view.path_count);
        for (std::size_t ring = 0; ring < view.path_count; ++ring) {
            for (std::size_t k = view.path_offsets[ring]; k < view.path_offsets[ring + 1]; ++k) {
                rings[ring].push_back({view.xy[2 * k], view.xy[2 * k + 1]});
            }
        }
        return rings;
    }

    // These live as long as the region, or a copy of it, does.
    exactgon_paths paths() const { return detail::get<exactgon_paths>(exactgon_region_paths, handle()); }
    exactgon_sources sources() const { return detail::get<exactgon_sources>(exactgon_region_sources, handle()); }
    const exactgon_region* handle() const noexcept { return handle_.get(); }

    friend Region operator|(const Region& a, const Region& b) { return combine(EXACTGON_UNION, {a, b}); }
    friend Region operator&(const Region& a, const Region& b) { return combine(EXACTGON_INTERSECTION, {a, b}); }
    friend Region operator-(const Region& a, const Region& b) { return combine(EXACTGON_DIFFERENCE, {a, b}); }
    friend Region operator^(const Region& a, const Region& b) { return combine(EXACTGON_XOR, {a, b}); }
    Region& operator|=(const Region& other) { return *this = *this | other; }
    Region& operator&=(const Region& other) { return *this = *this & other; }
    Region& operator-=(const Region& other) { return *this = *this - other; }
    Region& operator^=(const Region& other) { return *this = *this ^ other; }
    friend bool operator==(const Region& a, const Region& b) {
        return detail::get<bool>(exactgon_region_equals, a.handle(), b.handle());
    }
    friend bool operator!=(const Region& a, const Region& b) { return !(a == b); }

private:
    using Handle = std::shared_ptr<exactgon_region>;

    explicit Region(Handle handle) : handle_(std::move(handle)) {}

    template <class Function, class... Arguments>
    static Region make(Function function, Arguments... arguments) {
        return adopt(detail::get<exactgon_region*>(function, arguments...));
    }

    Handle handle_;
};

}  // namespace exactgon

#endif  // EXACTGON_HPP
