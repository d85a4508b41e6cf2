#include "widgets/panels/look.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QWidget>

namespace barylab {
namespace {

QPalette paletteFor(const Theme& theme) {
    QPalette palette(theme(Ink::Panel), theme(Ink::Panel));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme(Ink::Text));
        palette.setColor(QPalette::Disabled, role, theme(Ink::Faint));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, theme(Ink::Paper));
    palette.setColor(QPalette::AlternateBase, theme(Ink::Panel));
    palette.setColor(QPalette::PlaceholderText, theme(Ink::Faint));
    palette.setColor(QPalette::Highlight, theme(Ink::Accent));
    palette.setColor(QPalette::Link, theme(Ink::Accent));
    return palette;
}

} // namespace

QString styleSheetFor(const Look& look) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    const QString pattern = QString::fromUtf8(file.readAll());

    static const QRegularExpression length(R"((\d+)dp)");
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(pattern)) {
        sheet += pattern.mid(copied, match.capturedStart() - copied) +
                 QString::number(look.px(match.captured(1).toInt())) + "px";
        copied = match.capturedEnd();
    }
    sheet += pattern.mid(copied);

    const Theme& theme = *look.theme;
    const QStringList names{"$text", "$muted", "$faint", "$rule", "$grid", "$paper", "$panel", "$accent"};
    for (int i = 0; i < names.size(); ++i)
        sheet.replace(names[i], theme(static_cast<Ink>(i)).name());
    return sheet.replace("$bad", theme(Ink::Bad).name())
        .replace("$good", theme(Ink::Good).name())
        .replace("$wash", theme.wash(Ink::Accent, 0.15).name())
        .replace("$tick", theme.dark ? "tick-dark" : "tick");
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
}

void applyLook(const Look& look) {
    QApplication::setPalette(paletteFor(*look.theme));
    QApplication::setFont(fontFor({Face::Sans, look.px(13)}));
    qApp->setStyleSheet(styleSheetFor(look));
}

QLabel* plainLabel(const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    setRole(label, role);
    return label;
}

QPushButton* dialogButton(const char* name, const QString& text, const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    if (pressed)
        QObject::connect(button, &QPushButton::clicked, button, pressed);
    return button;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QIcon glyphIcon(Glyph glyph, const QColor& colour) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.translate(32, 32);
    painter.scale(4, 4);
    painter.rotate(glyph == Glyph::First || glyph == Glyph::Back ? 180 : glyph == Glyph::Unfolded ? 90 : 0);
    if (glyph == Glyph::Pause) {
        painter.drawRect(QRectF(-4.5, -5.5, 3, 11));
        painter.drawRect(QRectF(1.5, -5.5, 3, 11));
        painter.end();
        return pixmap;
    }
    const bool barred = glyph == Glyph::First || glyph == Glyph::Last;
    const double left = barred ? -6 : glyph == Glyph::Play ? -3.5 : -4.5;
    painter.drawPolygon(QPolygonF{{left, -5.5}, {left + 9.5, 0}, {left, 5.5}});
    if (barred)
        painter.drawRect(QRectF(4, -5.5, 2, 11));
    painter.end();
    return pixmap;
}

} // namespace barylab
