#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/parameters/json.h"

namespace barylab::testing {
namespace {

QJsonValue valueAfter(const QString& key, const QString& setting) {
    auto setup = setupOf("triangle", {}, {setting});
    return toJson(findField(setup.fields(), key));
}

QString refusalOf(const QString& setting) {
    try {
        setupOf("triangle", {}, {setting});
    } catch (const InputError& error) {
        return error.message();
    }
    return "accepted";
}

} // namespace

TEST(Parameters, TakeVectorsAsPeopleTypeThem) {
    for (const QString typed : {"-4.5,1.5", "[-4.5, 1.5]", "(−4.5, 1.5)", " -4.5 1.5 ", "－４．５，１．５",
                                "（-9/2，3 / 2）", "-4.5; 1.5", "-45E-1,+1.5", "-4。5、1。5"})
        EXPECT_THAT(numbersIn(valueAfter("p", "p=" + typed)), closeTo({-4.5, 1.5}, 0)) << typed;
}

TEST(Parameters, DottedKeysReachIntoVectorsListsAndRecords) {
    EXPECT_THAT(numbersIn(valueAfter("p", "P.y=7")), closeTo({4.5, 7}));
    EXPECT_THAT(numbersIn(valueAfter("colors.2", "colors.2.r=0.5")), closeTo({0.5, 0, 1}));
    EXPECT_EQ(valueAfter("transform", "transform.angle=90")["angle"], 90);
    EXPECT_TRUE(valueAfter("transform", "transform=null").isNull());
    EXPECT_EQ(valueAfter("method", "method=Cramer"), "cramer");
    EXPECT_EQ(valueAfter("show_areas", "show_areas=TRUE"), true);
}

TEST(Parameters, RefusalsNameTheKeyAndTheCause) {
    EXPECT_EQ(refusalOf("p=1,5,2,5"), "p: needs 2 numbers, but got 4");
    EXPECT_EQ(refusalOf("p=1e10,0"),
              "p: 10000000000 is out of range; it must be from -1000000000 to 1000000000");
    EXPECT_EQ(refusalOf("p=nan,0"), "p: “nan” is not a number");
    EXPECT_EQ(refusalOf("p=1/0,0"), "p: “1/0” is not a number");
    EXPECT_EQ(refusalOf("p=10²,0"), "p: “10²” is not a number");
    EXPECT_EQ(refusalOf("alpha=0,5"), "alpha: needs one number, but got 2 (the decimal mark is a point)");
    EXPECT_EQ(refusalOf("method=guess"), "method: “guess” is not one of areas, cramer, edges");
    EXPECT_TRUE(refusalOf("q=1").startsWith("q: unknown key; the keys are a, b, c, p"));
    EXPECT_TRUE(refusalOf("colors.3=1,1,1").contains("not an index of a list of 3"));
}

} // namespace barylab::testing
