#pragma once

#include "widgets/document/deck.h"

class QImage;

/// An exported PNG or SVG carries a one-slide document, so that it can be opened again.
namespace barylab {

constexpr qint64 maxPictureBytes = 512 << 20;

/// The slide goes in without its speaker's notes, and names files without their folders.
void embedInPng(QImage& image, const Slide& slide);
void embedInSvg(QByteArray& svg, const Slide& slide);

/// A rendered image alone is marked, since a figure may happen to have its size.
void markAsBuffer(QImage& image);
bool holdsBuffer(const QByteArray& picture);

/// The document inside a PNG or SVG. Throws InputError if there is none.
QByteArray stateInPicture(const QByteArray& picture);

} // namespace barylab
