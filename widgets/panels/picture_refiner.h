#pragma once

#include "widgets/document/background_task.h"
#include "widgets/figure/figure.h"

#include <QTimer>

namespace barylab {

/// Gives a canvas its slow pictures: a coarse one at once, then finer ones from the background.
class PictureRefiner {
public:
    /// `improved` is called when a finer picture is ready.
    explicit PictureRefiner(std::function<void()> improved);

    /// The best picture so far, of at most `size`.
    QImage picture(const SlowPicture& source, QSize size);
    /// After a paint: forgets the pictures that it did not ask for, and sets about refining the rest.
    void finishPaint();
    bool isBusy() const;

private:
    struct Entry {
        SlowPicture source;
        QSize wanted;
        QImage image;
        bool asked = true;

        bool isFinal() const { return image.size() == wanted; }
    };
    /// About how many pixels of one kind of picture can be drawn in the time that a drag allows.
    struct Pace {
        Values kind;
        double pixels = 20'000;
    };
    void refine();

    std::function<void()> improved_;
    std::vector<std::shared_ptr<Entry>> entries_;
    std::weak_ptr<Entry> refining_;
    std::vector<Pace> paces_;
    QTimer pause_;
    BackgroundTask task_;
};

} // namespace barylab
