#pragma once

#include "app/check/report.h"
#include "tests/support/driver.h"
#include "tests/support/printing.h"
#include "widgets/lessons/catalogue.h"

#include <QMap>
#include <QTemporaryDir>

namespace barylab::testing {

class Checking : public ::testing::Test {
protected:
    QString path(const QString& name) const { return folder_.filePath(name); }

    QString saved(const QImage& image, const QString& name = "mine.png") const {
        EXPECT_TRUE(image.save(path(name)));
        return path(name);
    }

    /// A preset at a size that is quick to draw.
    static barylab::Setup shrunk(const QString& lesson, const QString& preset = {}) {
        auto setup = setupOf(lesson, preset);
        const Vec2i size = setup.startSolving()->blueprint()->resolution;
        if (const int shrink = size.x() / 160; shrink > 1)
            setup.set("resolution", QString("%1,%2").arg(size.x() / shrink).arg(size.y() / shrink));
        if (size.x() >= 320)
            setup.set("pixel", "0,0");
        return setup;
    }

    static QImage bufferOf(barylab::Setup setup, const Mistakes& mistakes = {}) {
        setup.mistakes = mistakes;
        return toQImage(check::Reference(setup).picture).convertToFormat(QImage::Format_RGB32);
    }

    /// `match`, `unknown`, or the causes joined by +.
    static QString outcomeOf(const barylab::Setup& setup, const QString& file) {
        const check::Verdict verdict = check::checkImage(setup, file, allLessons());
        QStringList ids;
        for (const check::Cause& cause : verdict.causes)
            ids << cause.id;
        if (ids.isEmpty())
            return verdict.matches ? "match" : "unknown";
        return ids.join('+') + (verdict.partly ? " in part" : "");
    }
    QString outcome(const barylab::Setup& setup, const QImage& image) const {
        return outcomeOf(setup, saved(image));
    }

    static const QStringList& lessons() {
        static const QStringList ids{"rasterize", "zbuffer", "perspective", "phong", "texture", "whitted"};
        return ids;
    }

    /// Those on which a mistake changes the picture, where its own preset shows it only in numbers.
    static QString presetShowing(const Mistake& mistake) {
        static const QMap<QString, QString> others{
            {"all-edges", "fan"}, {"unlit-highlight", "blinn"}, {"not-clamped", "three-terms"}};
        return others.value(mistake.id, mistake.shownBy);
    }

private:
    QTemporaryDir folder_;
};

} // namespace barylab::testing
