#pragma once

#include "widgets/document/document.h"
#include "widgets/panels/look.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace barylab {

/// Every lesson's mistakes, by what a student would complain of. Choosing one opens Compare.
class MistakeGallery : public QDialog {
public:
    MistakeGallery(Document& document, const Look& look, QWidget* parent);

    struct Card {
        const Lesson* lesson;
        Mistake mistake;
        std::optional<QImage> thumbnail; ///< null if it could not be drawn
    };
    const std::vector<Card>& cards() const { return cards_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& query);
    /// Starts on the first card in view that has none, unless one is being drawn.
    void drawNextThumbnail();
    void compare(int row);

    Document& document_;
    Look look_;
    std::vector<Card> cards_;
    QListWidget* list_;
    QLabel* count_;
    bool drawing_ = false;
    BackgroundTask task_;
};

} // namespace barylab
