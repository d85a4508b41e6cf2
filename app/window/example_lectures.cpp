#include "app/window/example_decks.h"

namespace barylab {
namespace {

constexpr StepRange lastStep{-1, -1};

ExampleDeck barycentricLecture() {
    return {
        Text::tr("Barycentric coordinates"),
        {{"triangle",
          "gradient",
          Text::tr("Three numbers name a point"),
          Text::tr("Drag P to each corner and ask for the weights before showing them. Then try an edge."),
          {"alpha", "beta", "gamma"},
          lastStep},
         {"triangle",
          "areas",
          Text::tr("A weight is a share of the area"),
          Text::tr("Stress that A's weight is the piece opposite A. Key 2 shows what happens otherwise."),
          {},
          StepRange{0, 7}},
         {"triangle",
          "outside",
          Text::tr("Outside, an area is negative"),
          Text::tr("Add up the three signed areas aloud. Then press 1: without signs, P passes for inside."),
          {},
          StepRange{7, 7}},
         {"triangle",
          "regions",
          Text::tr("The signs say where P is"),
          Text::tr("Call out a pattern of signs, and have the class direct P there."),
          {},
          StepRange{7, 7}},
         {"triangle",
          "cramer",
          Text::tr("The same weights by Cramer's rule"),
          Text::tr(
              "Each determinant is twice one of the areas. This system returns in the ray–triangle test."),
          {},
          StepRange{0, 6}},
         {"triangle",
          "edge-functions",
          Text::tr("What a graphics card does"),
          Text::tr(
              "An edge function is linear in P, so it can be stepped from pixel to pixel. End on the costs."),
          {"edge_field"},
          StepRange{0, 8}},
         {"triangle",
          "euler-line",
          Text::tr("Special points have simple weights"),
          Text::tr("Make one angle a right angle, and ask where O and H have gone."),
          {"show_constructions", "show_circles"},
          StepRange{-5, -1}},
         {"triangle",
          "affine",
          Text::tr("Affine maps keep the weights"),
          Text::tr("This is why weights found on the screen serve in space, until perspective comes in."),
          {"transform.angle", "transform.stretch", "transform.shear"},
          lastStep},
         {"triangle",
          "sliver",
          Text::tr("Thin triangles need care"),
          Text::tr("Ask which digits of 1001.5752 a float can keep."),
          {},
          lastStep},
         {"perspective",
          "floor",
          Text::tr("Why textures bend"),
          Text::tr("Equal steps on the screen land ever farther apart on the floor. Tilt it face on, and the "
                   "two pictures agree."),
          {"tilt"},
          lastStep},
         {"perspective",
          "by-hand",
          Text::tr("Divide by w"),
          Text::tr("These numbers work out on paper. Afterwards a ray finds the same corrected weights."),
          {"pixel"}}}};
}

ExampleDeck renderingLecture() {
    return {Text::tr("Z-buffer, Phong and realistic rendering"),
            {{"rasterize",
              "crossing",
              Text::tr("From a triangle to its first pixel"),
              Text::tr("The set-up is done once. After it, a pixel costs three additions and a comparison."),
              {},
              StepRange{0, 12}},
             {"rasterize",
              "crossing",
              Text::tr("The depth test"),
              Text::tr("Both triangles cover this pixel. Ask who wins before the test is shown."),
              {},
              StepRange{557, 562}},
             {"rasterize",
              "shared-edge",
              Text::tr("Who owns a shared edge?"),
              Text::tr("Keys 1 and 2 show the two simple rules: one draws the edge twice, and the other "
                       "leaves a crack."),
              {},
              lastStep},
             {"rasterize",
              "cycle",
              Text::tr("No order of painting gets this right"),
              Text::tr("Press 4 to take the depth test away, and ask for an order that would work."),
              {},
              {},
              {"stride=triangle"}},
             {"antialiasing",
              "edge",
              Text::tr("Samples estimate area"),
              Text::tr("Two of the four samples are covered, so the pixel is a half-and-half mix. Compare it "
                       "with the exact area."),
              {"samples", "pixel"}},
             {"antialiasing",
              "stripes",
              Text::tr("What MSAA cannot smooth"),
              Text::tr("MSAA shades once a pixel, so painted stripes stay jagged. Ask what supersampling "
                       "pays to smooth them."),
              {"method", "samples"},
              lastStep}}};
}

ExampleDeck pickingLecture() {
    return {Text::tr("Picking"),
            {{"picking",
              "scene",
              Text::tr("What did I click?"),
              Text::tr("Click a few objects. All that the program is given is two whole numbers."),
              {},
              lastStep},
             {"picking",
              "from-the-side",
              Text::tr("A click is a ray"),
              Text::tr("Orbit until the class can see the ray pass through the little screen."),
              {},
              StepRange{0, 1}},
             {"moller-trumbore",
              "hit",
              Text::tr("Does the ray hit this triangle?"),
              Text::tr("The numbers are small enough to follow on paper. Pause before u and before t."),
              {"notation"}},
             {"moller-trumbore",
              "sum-out",
              Text::tr("The test that is often forgotten"),
              Text::tr("u and v both pass. Press 3 to leave out the test of their sum."),
              {},
              StepRange{-3, -1}},
             {"moller-trumbore",
              "tiny",
              Text::tr("Never a fixed epsilon"),
              Text::tr("Press 1, and the triangle vanishes. Ask what would happen to a model in kilometres."),
              {"epsilon"},
              StepRange{4, 5}},
             {"picking",
              "nearest",
              Text::tr("The nearest hit wins"),
              Text::tr("The ray meets three objects. The order of the list must not matter."),
              {},
              lastStep}}};
}

} // namespace

std::vector<ExampleDeck> exampleDecks() {
    return {barycentricLecture(), renderingLecture(), pickingLecture()};
}

} // namespace barylab
