#include "widgets/lessons/texture/record.h"
#include "widgets/practice/exercise.h"

namespace barylab {

const Lesson& textureLesson();

namespace texture {
namespace {

constexpr int texelsByHand = 4;

/// The texels and their centres, with both systems of coordinates.
void sketchTexels(Figure& figure) {
    constexpr double cell = 33;
    const QRectF image(figure.area().center() - QPointF(2 * cell, 2 * cell + 2), QSizeF(4 * cell, 4 * cell));
    const TextStyle index{{Face::Sans, 11}, Ink::Muted};
    for (int k = 0; k <= texelsByHand; ++k) {
        const QPointF right(k * cell, 0);
        const QPointF down(0, k * cell);
        figure.line(image.topLeft() + right, image.bottomLeft() + right, {Ink::Faint});
        figure.line(image.topLeft() + down, image.topRight() + down, {Ink::Faint});
    }
    for (int k = 0; k < texelsByHand; ++k) {
        const double middle = (k + 0.5) * cell;
        figure.text(image.topLeft() + QPointF(middle, -9), QString::number(k), index);
        figure.text(image.topRight() + QPointF(9, middle), QString::number(k), index);
        for (int row = 0; row < texelsByHand; ++row)
            figure.marker(image.topLeft() + QPointF(middle, (row + 0.5) * cell), Ink::Muted, Marker::Disc, 2);
    }
    figure.formula({image.center().x(), image.top() - 19}, math("@mx"), 15);
    figure.formula({image.right() + 23, image.center().y()}, math("@my"), 15);
    figure.arrow(image.bottomLeft(), image.bottomRight() + QPointF(18, 0), {Ink::Accent, 1.4});
    figure.arrow(image.bottomLeft(), image.topLeft() - QPointF(0, 18), {Ink::Accent, 1.4});
    figure.formula(image.bottomRight() + QPointF(27, 0), math("@pu"), 15);
    figure.formula(image.topLeft() - QPointF(11, 16), math("@pv"), 15);
    const TextStyle tick{index.type, Ink::Accent};
    figure.text(image.bottomLeft() + QPointF(-8, 9), "0", tick);
    figure.text(image.bottomRight() + QPointF(0, 10), "1", tick);
    figure.text(image.topLeft() - QPointF(9, 0), "1", tick);
}

Equation channelTable(const Texture& texture, int channel) {
    Mat4 values;
    for (int k = 0; k < values.size(); ++k)
        values(k / texelsByHand, k % texelsByHand) =
            (texture.texels()[k] >> (16 - 8 * channel) & 255) / 255.0;
    return Equation(math(QStringView(u"RGB")[channel])).is(Numbers().matrix(values));
}

std::optional<Problem> draftLookup(Dice& dice, Level level) {
    // With 10 or 20 pixels to a copy of the image, every place among the texels is in tenths.
    const bool easy = level == Level::Easy;
    const int perCopy = easy ? dice.oneOf({10, 20, 20}) : 10;
    const int resolution = easy ? perCopy : 3 * perCopy;
    const Vec2 pixel = dice.point2(0, resolution - 1);
    const Vec2 fromOrigin =
        Vec2(pixel.x() + 0.5, resolution - pixel.y() - 0.5) - Vec2::Constant(easy ? 0 : perCopy);
    const Vec2 uv = fromOrigin / perCopy;
    const Eigen::Array2d place = texelsByHand * fromOrigin.array() / perCopy - 0.5;
    const Eigen::Array2d past = place - place.floor();
    const bool amongCentres = place.minCoeff() > 0 && place.maxCoeff() < texelsByHand - 1;
    const bool inImage = uv.minCoeff() > 0 && uv.maxCoeff() < 1;
    if ((easy ? !amongCentres : inImage) || (past == 0).any() || (past == 0.5).all())
        return {};

    Problem problem{Setup::of(textureLesson())};
    problem.setup.loadPreset("by-hand");
    auto& state = problem.setup.values.as<State>();
    state.resolution = Vec2i::Constant(resolution);
    state.pixel = pixel.cast<int>();
    problem.text = Text::tr("Look up a texture of 4 × 4 texels with the bilinear filter. The tables show it "
                            "upright. u runs right and v up, from 0 to 1 between its outer edges. The texel "
                            "in column x and row y, from 0 at the top left, has its centre at (x, y).");
    problem.given = {Equation(math("(u, v)")).is(Numbers().tuple(uv)), channelTable(*textureOf(state), 0)};
    problem.questions = {
        {Text::tr("The place (x, y) among the texels")},
        {Text::tr("The shares of the texels to its top left, top right, bottom left and "
                  "bottom right")},
        {easy ? Text::tr("The red value R there") : Text::tr("The colour (R, G, B) there"), 3}};
    problem.sketch = sketchTexels;
    if (easy)
        return problem;

    const bool mirrored = dice.coin();
    state.layout.corners = squareOfUvs(-1, 2);
    state.finish.sampler.wrap = mirrored ? TextureWrap::Mirror : TextureWrap::Repeat;
    problem.text = (mirrored ? Text::tr("%1 Beyond each edge lies its mirror image: first fold u and v back "
                                        "into 0…1.")
                             : Text::tr("%1 Beyond each edge it repeats: first bring u and v into 0…1."))
                       .arg(problem.text);
    for (const int channel : {1, 2})
        problem.given.push_back(channelTable(*textureOf(state), channel));
    return problem;
}

std::vector<Answer> lookupAnswers(const Setup& setup, Level level) {
    const TextureLookup lookup = Record(setup.values.as<State>(), setup.mistakes).dressed->lookup;
    return {answerOf(lookup.fine.place), answerOf(lookup.fine.shares),
            level == Level::Easy ? Answer{lookup.colour[0]} : answerOf(lookup.colour)};
}

std::vector<int> lookupSteps(const Setup& setup, const Solution& /*solution*/, Level /*level*/) {
    const Record record(setup.values.as<State>(), setup.mistakes);
    std::vector<int> steps;
    for (int step = 0; step < std::ssize(record.moments); ++step)
        if (const Stage stage = record.moments[step].stage; stage == Stage::Locate || stage == Stage::Filter)
            steps.push_back(step);
    return steps;
}

} // namespace
} // namespace texture

Exercises textureExercises() {
    using namespace texture;
    return {{"bilinear", Text::tr("A bilinear look-up"), "texture", draftLookup, lookupAnswers, lookupSteps}};
}

} // namespace barylab
