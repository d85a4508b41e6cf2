#include "core/math/vector.h"
#include "tests/reference/image_difference.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/formula/writers.h"

#include <QAbstractButton>

#include <random>

namespace barylab::testing {
namespace {

Setup examWith(const QStringList& settings = {}) {
    return setupOf("zbuffer", "two-spheres-and-cube", settings);
}

/// The worked solution at six decimals. Every line must add up.
QString workedZBuffer(const Setup& setup) {
    const auto solution = setup.solve();
    QString all;
    for (int i = 0; i < solution->stepCount(); ++i) {
        const Step step = solution->step(i, Numbers(6));
        all += step.title + "\n" + step.text + "\n";
        for (const Equation& line : step.lines) {
            EXPECT_TRUE(line.addsUp()) << toPlainText(line);
            all += toPlainText(line) + "\n";
        }
    }
    return all;
}

Vec3 zbufferVector(const QJsonValue& array) {
    return Vec3(numbersIn(array).data());
}

QString typedTriple(const Vec3& v) {
    return QString("%1,%2,%3").arg(v.x()).arg(v.y()).arg(v.z());
}

} // namespace

TEST(ZBufferLesson, TheExamHasEveryNumberOfTheModelAnswer) {
    EXPECT_LT((zbufferVector(resultOf(examWith())["color"]) - Vec3(1.667211, 0.933606, 0.933606)).norm(),
              1e-6);
    const QString worked = workedZBuffer(examWith());
    for (const char* number :
         {"= 30\n", "= 40\n", "86.602540", "126.811457", "−120 ≤ x ≤ 0", "x = 30 > 0",
          "−0.25, −0.125, 0.960143", "0.502147", "0.257159", "1.667211, 0.933606, 0.933606"})
        EXPECT_TRUE(worked.contains(number)) << number << " is not in\n" << worked;
}

TEST(ZBufferLesson, TypedExercisesMatchTheClosedForm) {
    std::mt19937 engine(7);
    const auto whole = [&](int low, int high) { return low + static_cast<double>(engine() % (high - low)); };
    std::array<int, 3> wins{};
    for (int trial = 0; trial < 60; ++trial) {
        const Vec2 at(whole(-60, 60) + 0.3, whole(-60, 60) + 0.25);
        const Vec3 light(whole(-5, 6), whole(-5, 6), whole(1, 6));
        QStringList settings{QString("point=%1,%2").arg(at.x()).arg(at.y()),
                             "lights.0.position=" + typedTriple(light)};
        int winner = -1;
        double top = -1e9;
        Vec3 normal = Vec3::UnitZ();
        for (int i = 0; i < 3; ++i) {
            const Vec3 centre(whole(-50, 50), whole(-50, 50), whole(-50, 50));
            const double radius = whole(30, 100);
            settings << QString("objects.%1.position=").arg(i) + typedTriple(centre)
                     << QString("objects.%1.scale=").arg(i) + typedTriple(Vec3::Constant(radius))
                     << QString("objects.%1.material.kd=0.4").arg(i);
            const Vec2 offset = at - centre.head<2>();
            const bool hit = (i < 2 ? offset.norm() : offset.cwiseAbs().maxCoeff()) < radius;
            const double rise = i < 2 && hit ? std::sqrt(radius * radius - offset.squaredNorm()) : radius;
            if (hit && centre.z() + rise > top) {
                winner = i;
                top = centre.z() + rise;
                normal = i < 2 ? Vec3(Vec3(offset.x(), offset.y(), rise) / radius) : Vec3::UnitZ();
            }
        }
        SCOPED_TRACE(settings.join(" "));
        workedZBuffer(examWith(settings));
        const QJsonObject result = resultOf(examWith(settings));
        ASSERT_EQ(result["object"].toInt(-1), winner);
        if (winner < 0)
            continue;
        ++wins[winner];
        const double cosine = normal.dot(light.normalized());
        const double alignment = std::max(2 * cosine * normal.z() - light.normalized().z(), 0.0);
        const double share = cosine > 0 ? 0.4 * cosine + 0.7 * alignment * alignment : 0;
        EXPECT_LT((zbufferVector(result["color"]) - Vec3::Constant(0.2) - share * Vec3(10, 5, 5)).norm(),
                  1e-9);
    }
    EXPECT_GT(std::ranges::min(wins), 5);
}

TEST(ZBufferLesson, TellsTheCubesRootsAndATangent) {
    EXPECT_TRUE(workedZBuffer(examWith({"point=-110,100"})).contains("−120 ≤ x = −110 ≤ 0"));
    EXPECT_EQ(resultOf(examWith({"point=-110,100"}))["object"], 2);
    EXPECT_TRUE(workedZBuffer(examWith({"point=-60,-80"})).contains("just touches"));
    EXPECT_TRUE(workedZBuffer(examWith({"point=0,110"})).contains("top-left rule"));
    EXPECT_THROW(examWith({"point=700,0"}), InputError);
    EXPECT_THROW(setupOf("zbuffer", {}, {"point=0,0"}), InputError);
}

TEST(ZBufferLesson, EveryWayOfExplainingAddsUpAndGivesOneAnswer) {
    const QStringList turned{"objects.2.rotation=20,30,0", "objects.0.scale=100,120,60", "point=-50,60"};
    for (const QString shading : {"shading=phong", "shading=gouraud", "shading=flat"})
        for (const auto& [preset, changes] : {std::pair<QString, QStringList>("two-spheres-and-cube", turned),
                                              {"depth", {"objects.2.shape=exact-sphere"}},
                                              {"depth", {}},
                                              {"near-plane", {}}}) {
            const auto by = [&, id = preset, all = changes](const QString& method) {
                return setupOf("zbuffer", id, all + QStringList{shading, method});
            };
            workedZBuffer(by("method=paper"));
            workedZBuffer(by("method=pipeline"));
            EXPECT_EQ(resultOf(by("method=paper")), resultOf(by("method=pipeline")));
        }
}

TEST(ZBufferLesson, TheBufferHoldsTheHistorysColourAndFillsAlongTheTimeline) {
    const auto solution = setupOf("zbuffer", {}, {"resolution=150,100"}).solve();
    const QImage last = solution->buffer(solution->stepCount() - 1);
    ASSERT_EQ(last.size(), QSize(150, 100));
    for (int i = 0; i < 100; ++i) {
        const QPoint pixel(i * 37 % 150, i);
        const QString setting = QString("pixel=%1,%2").arg(pixel.x()).arg(pixel.y());
        const auto rgb = numbersIn(resultOf(setupOf("zbuffer", {}, {"resolution=150,100", setting}))["rgb"]);
        const QRgb told = qRgb(qRound(rgb[0]), qRound(rgb[1]), qRound(rgb[2]));
        EXPECT_LE(reference::channelDifference(last.pixel(pixel), told), 1) << setting;
    }
    QImage cleared = last;
    cleared.fill(last.pixel(0, 0));
    EXPECT_EQ(solution->buffer(0), cleared);
    EXPECT_NE(solution->buffer(1), cleared);
    EXPECT_NE(solution->buffer(2), solution->buffer(1));
}

TEST(ZBufferLesson, ZFightingYieldsToTheNearPlaneAndToBitsButNotToTheFarPlane) {
    const auto lost = [](const QString& preset, const QString& cure) {
        int count = 0;
        for (int x = 440; x < 480; ++x)
            count +=
                resultOf(setupOf("zbuffer", preset, {cure, QString("pixel=%1,260").arg(x)}))["object"] != 2
                    ? 1
                    : 0;
        return count;
    };
    EXPECT_GT(lost("z-fighting", "far=100"), 8);
    EXPECT_GT(lost("z-fighting", "far=15"), 8);
    EXPECT_EQ(lost("z-fighting", "near=1"), 0);
    EXPECT_EQ(lost("z-fighting", "depth_format=bits24"), 0);
    EXPECT_GT(lost("reversed-z", "nearer=smaller"), 8);
    EXPECT_EQ(lost("reversed-z", "nearer=larger"), 0);
}

TEST(ZBufferLesson, TheMouseAndTheKeysChooseAPixel) {
    Driver driver(setupOf("zbuffer", "few-pixels"));
    const QPointF start = *driver.canvas().handlePosition("Pixel");
    const std::vector<double> before = numbersIn(driver.value("pixel"));
    driver.canvas().clearFocus();
    driver.canvas().setFocus(Qt::BacktabFocusReason);
    driver.key(Qt::Key_Right);
    EXPECT_EQ(numbersIn(driver.value("pixel")), (std::vector{before[0] + 1, before[1]}));
    const double cell = driver.canvas().handlePosition("Pixel")->x() - start.x();
    clickMouse(driver.canvas(), (start + cell * QPointF(-10, 6)).toPoint());
    EXPECT_EQ(numbersIn(driver.value("pixel")), (std::vector{before[0] - 10, before[1] + 6}));
    driver.dragHandle("Pixel", {400, 0});
    EXPECT_EQ(numbersIn(driver.value("pixel"))[0], 59);
}

TEST(ZBufferLesson, ALecturerTypesAnExerciseAndFitsTheCamera) {
    Driver driver(examWith({"objects=[{\"shape\":\"exact-sphere\"}]"}));
    driver.type("radius", 0, "2.5");
    driver.click(driver.part<QAbstractButton>("fit_camera"));
    driver.type("point", 0, "1.5");
    EXPECT_LT((zbufferVector(driver.result()["history"][0]["point"]) - Vec3(1.5, 0, 2)).norm(), 1e-9);
    EXPECT_EQ(driver.value("camera.height"), 9);
}

TEST(ZBufferLesson, DraggingTheNearPlaneCutsAwayTheNearestSurface) {
    Driver driver(setupOf("zbuffer", "frustum"));
    const int winner = driver.result()["object"].toInt();
    const QPointF span =
        *driver.canvas().handlePosition("Far plane") - *driver.canvas().handlePosition("Near plane");
    driver.dragHandle("Near plane", (0.55 * span).toPoint());
    EXPECT_GT(driver.value("near").toDouble(), 6.5);
    EXPECT_NE(driver.result()["object"].toInt(), winner);
}

} // namespace barylab::testing
