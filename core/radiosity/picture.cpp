#include "core/radiosity/picture.h"

#include "core/shading/phong.h"

#include <tbb/parallel_for.h>

namespace barylab::radiosity {
namespace {

using Shade = Eigen::Array4f; // red, green and blue, padded to fill a register

class SrgbTable {
public:
    SrgbTable() {
        for (int i = 0; i <= last; ++i)
            bytes_[i] = static_cast<std::uint8_t>(
                phong::encode(Rgb::Constant(i), last, phong::Encoding::Srgb).bytes[0]);
    }
    Argb operator()(const Shade& shade) const {
        const Eigen::Array4i index = (shade.max(0).min(1) * last + 0.5F).cast<int>();
        return packArgb(bytes_[index[0]], bytes_[index[1]], bytes_[index[2]]);
    }

private:
    static constexpr int last = 8191;
    std::array<std::uint8_t, last + 1> bytes_{};
};

const SrgbTable& srgbTable() {
    static const SrgbTable table;
    return table;
}

Shade shadeOf(const Rgb& colour) {
    return Eigen::Array4d(colour[0], colour[1], colour[2], 0).min(1e30).cast<float>();
}

/// The mean of the patches that meet at a corner of a face's grid.
Shade cornerShade(const Room& room, const Colours& colours, const Grid& grid, int column, int row) {
    Rgb sum = Rgb::Zero();
    int count = 0;
    for (int y = std::max(row - 1, 0); y <= std::min(row, grid.rows - 1); ++y)
        for (int x = std::max(column - 1, 0); x <= std::min(column, grid.columns - 1); ++x)
            if (const int patch = grid.firstPatch + y * grid.columns + x; !room.patches()[patch].buried) {
                sum += colours.row(patch);
                ++count;
            }
    return shadeOf(sum / std::max(count, 1));
}

class RoomPainter {
public:
    RoomPainter(const Room& room, const Colours& colours, const Camera& camera, const Vec2i& size,
                const PictureOptions& options)
        : options_(options), shadings_(room.patchCount()) {
        const Mat4 toClip =
            projectionMatrix(camera, static_cast<double>(size.x()) / size.y()) * viewMatrix(camera);
        for (int face = 0; face < std::ssize(room.faces()); ++face)
            faces_.push_back(project(room, face, toClip, 2 * size));
        for (int i = 0; i < room.patchCount(); ++i) {
            const Patch& patch = room.patches()[i];
            const ProjectedFace& face = faces_[patch.face];
            if (!face.front)
                continue;
            Shading& shading = shadings_[i];
            shading.flat = srgb_(shadeOf(colours.row(i)));
            for (int corner = 0; corner < 4 && options.smooth; ++corner)
                shading.corners[corner] =
                    cornerShade(room, colours, face.grid, patch.column + corner % 2, patch.row + corner / 2);
            const Vec3 s = face.columnOverW - patch.column * face.oneOverW;
            const Vec3 t = face.rowOverW - patch.row * face.oneOverW;
            for (int k = 0; k < 3; ++k)
                shading.toPatch[k] = Eigen::Array4d(s[k], t[k], face.oneOverW[k], 0).cast<float>();
        }
    }

    void paintRows(Image<Argb>& picture, int top, int bottom) const {
        // One more row and column of samples, in which to look for outlines.
        const raster::PixelBox region{0, 2 * top, 2 * picture.width() + 1, 2 * bottom + 1};
        ItemBuffer buffer(region.width(), region.height(), region.top);
        for (const ProjectedFace& face : faces_)
            if (face.front)
                buffer.draw(face, region);
        for (int y = top; y < bottom; ++y) {
            const int* samples = buffer.items().row(2 * (y - top));
            for (int x = 0; x < picture.width(); ++x)
                picture(x, y) = pixel(samples + 2 * x, buffer.items().width(), x, y);
        }
    }

private:
    struct Shading {
        std::array<Shade, 4> corners;
        std::array<Eigen::Array4f, 3> toPatch; ///< from (x, y, 1) to (s, t, 1) / w within the patch
        Argb flat = 0;
    };

    Argb shade(int patch, int x, int y) const {
        if (patch < 0)
            return 0;
        const auto& [corners, toPatch, flat] = shadings_[patch];
        if (!options_.smooth)
            return flat;
        const Eigen::Array4f overW = toPatch[0] * static_cast<float>(2 * x + 1) +
                                     toPatch[1] * static_cast<float>(2 * y + 1) + toPatch[2];
        if (!(overW[2] > 0))
            return flat;
        const Eigen::Array4f st = (overW / overW[2]).max(0).min(1);
        const Shade below = corners[0] + st[0] * (corners[1] - corners[0]);
        const Shade above = corners[2] + st[0] * (corners[3] - corners[2]);
        return srgb_(below + st[1] * (above - below));
    }

    /// A dark line on a light colour, and a light one on a dark.
    static Argb outlined(Argb colour) {
        const bool light = (colour >> 8 & 0xFF) > 80 || (colour >> 16 & 0xFF) > 130;
        return 0xFF000000 | ((colour >> 1 & 0x7F7F7F) + (light ? 0 : 0x484848));
    }

    Argb pixel(const int* samples, int stride, int x, int y) const {
        const int first = samples[0];
        const int reach = options_.outlines ? 2 : 1;
        if (first == samples[reach] && first == samples[reach * stride] &&
            first == samples[reach * (stride + 1)])
            return shade(first, x, y);
        // Two channels to a word, each with room for its sum.
        Argb redBlue = 0;
        Argb alphaGreen = 0;
        for (const int* sample : {samples, samples + 1, samples + stride, samples + stride + 1}) {
            Argb colour = shade(*sample, x, y);
            if (options_.outlines && *sample >= 0 && (*sample != sample[1] || *sample != sample[stride]))
                colour = outlined(colour);
            redBlue += colour & 0xFF00FF;
            alphaGreen += colour >> 8 & 0xFF00FF;
        }
        return (redBlue >> 2 & 0xFF00FF) | (alphaGreen << 6 & 0xFF00FF00);
    }

    const SrgbTable& srgb_ = srgbTable();
    PictureOptions options_;
    std::vector<ProjectedFace> faces_;
    std::vector<Shading> shadings_;
};

} // namespace

Argb screenColour(const Rgb& colour) {
    return srgbTable()(shadeOf(colour));
}

Image<Argb> drawRoom(const Room& room, const Colours& colours, const Camera& camera, const Vec2i& size,
                     const PictureOptions& options) {
    constexpr int bandHeight = 8;
    const RoomPainter painter(room, colours, camera, size, options);
    Image<Argb> picture(size.x(), size.y());
    tbb::parallel_for(0, size.y(), bandHeight, [&](int top) {
        painter.paintRows(picture, top, std::min(top + bandHeight, size.y()));
    });
    return picture;
}

} // namespace barylab::radiosity
