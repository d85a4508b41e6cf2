#pragma once

#include <QByteArray>
#include <QStringList>

/// Assimp refuses many everyday files and accepts some broken ones. These rewrite a file in the one
/// form that it reads correctly, and throw InputError for damage, naming the line where there is one.
namespace barylab {

struct TidyObj {
    QByteArray text;
    QStringList materialFiles;
};
TidyObj tidyObj(QByteArray bytes);
QByteArray tidyMtl(QByteArray bytes);

/// These two also take the binary forms.
QByteArray tidyStl(QByteArray bytes);
QByteArray tidyPly(QByteArray bytes);

/// Throws InputError past LoadedModel::maxTriangles, or for a polygon past LoadedModel::maxCorners.
void checkTriangleCount(qint64 triangles);
void checkCornerCount(qint64 corners);

} // namespace barylab
