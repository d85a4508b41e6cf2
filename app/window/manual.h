#pragma once

#include <QDialog>

class QTextBrowser;

namespace barylab {

/// The manual's pages, which are built into the program.
class Manual : public QDialog {
public:
    explicit Manual(QWidget* parent);

    /// `page` is a path from the top of the source tree, such as docs/teaching.md.
    void showPage(const QString& page);

private:
    QTextBrowser* browser_;
};

} // namespace barylab
