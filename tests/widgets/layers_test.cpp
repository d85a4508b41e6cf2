#include "tests/support/printing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace barylab::testing {
namespace {

/// Each folder may include itself and those before it.
const QStringList& layerOrder() {
    static const QStringList order{
        "core/math",       "core/trace",         "core/geometry",    "core/scene",        "core/shading",
        "core/raster",     "core/raytrace",      "core/radiosity",   "core/tessellation", "widgets/style",
        "widgets/formula", "widgets/parameters", "widgets/assets",   "widgets/figure",    "widgets/lesson",
        "widgets/explain", "widgets/compare",    "widgets/practice", "widgets/document",  "widgets/view3d",
        "widgets/panels",  "widgets/lessons",    "app/settings",     "app/export",        "app/check",
        "app/commands",    "app/present",        "app/compare",      "app/window",        "app/main.cpp"};
    return order;
}

qsizetype layerOf(const QString& path) {
    return layerOrder().indexOf(path.section('/', 0, 1));
}

/// Why a file may not have an include, or nothing if it may.
QString objectionTo(const QString& file, const QString& included) {
    static const QRegularExpression widgetHeader("^Q(Widget|Application|Label|.*Layout|.*Button|Dialog)$");
    const bool ours = included.startsWith("core/") || included.startsWith("widgets/") ||
                      included.startsWith("app/") || included.startsWith("tests/");
    if (ours && (layerOf(included) < 0 || layerOf(included) > layerOf(file)))
        return "a later layer";
    if (included.startsWith("widgets/lessons/") && included.count('/') > 2 &&
        included.section('/', 2, 2) != file.section('/', 2, 2))
        return "the inside of a lesson";
    if (file.startsWith("core/") && included.startsWith('Q'))
        return "Qt in core";
    if (included.startsWith("Qt3D") && !file.startsWith("widgets/view3d/"))
        return "Qt3D outside view3d";
    if (widgetHeader.match(included).hasMatch() && included != "QTextLayout" && !file.startsWith("app/") &&
        !file.startsWith("widgets/panels/"))
        return "a widget outside the panels";
    return {};
}

} // namespace

TEST(Layers, EachFolderIncludesOnlyThoseBeforeIt) {
    const QRegularExpression include(R"(#include ["<]([^">]+))");
    const QDir root(BARYLAB_SOURCE_DIR);
    int checked = 0;
    for (const char* top : {"core", "widgets", "app"})
        for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++checked) {
            QFile source(files.next());
            ASSERT_TRUE(source.open(QIODevice::ReadOnly));
            const QString file = root.relativeFilePath(source.fileName());
            EXPECT_GE(layerOf(file), 0) << file << " is in no layer";
            const QString text = source.readAll();
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                EXPECT_EQ(objectionTo(file, match.captured(1)), QString())
                    << file << " includes " << match.captured(1);
        }
    EXPECT_GT(checked, 100);
}

} // namespace barylab::testing
