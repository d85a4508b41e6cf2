#include "widgets/style/theme.h"

#include "widgets/style/text.h"

namespace barylab {

std::span<const Theme> themes() {
    // Text, Muted, Faint, Rule, Grid, Paper, Panel, Accent; A, B, C, Ray, Normal, Light, Good, Bad.
    static constexpr std::array<Theme, 3> all{{
        {"light",
         QT_TRANSLATE_NOOP("barylab::Text", "Light theme"),
         false,
         {0x1B2230, 0x5D687C, 0x9AA3B2, 0xDADEE6, 0xECEEF3, 0xFFFFFF, 0xF5F6F8, 0x5B4BDB, //
          0xD55E00, 0x009E73, 0x0072B2, 0xB5338A, 0x6A51C9, 0xA87400, 0x16794C, 0xC4262E}},
        {"dark",
         QT_TRANSLATE_NOOP("barylab::Text", "Dark theme"),
         true,
         {0xE9ECF2, 0xA5AEBF, 0x6C7689, 0x394152, 0x262C38, 0x161A22, 0x1E232D, 0x9D92FF, //
          0xFF8F40, 0x2FD0A2, 0x56B4E9, 0xF28CCB, 0xB9A6FF, 0xF0C442, 0x5AD592, 0xFF7B80}},
        {"high-contrast",
         QT_TRANSLATE_NOOP("barylab::Text", "High contrast"),
         false,
         {0x000000, 0x1A1A1A, 0x555555, 0x555555, 0xCCCCCC, 0xFFFFFF, 0xFFFFFF, 0x2A14B8, //
          0x9C3A00, 0x005F44, 0x004A85, 0x8A0F63, 0x43249E, 0x6B4A00, 0x005A2E, 0xA30009}},
    }};
    return all;
}

const Theme* findTheme(const QString& id) {
    for (const Theme& theme : themes())
        if (id.compare(QLatin1String(theme.id), Qt::CaseInsensitive) == 0)
            return &theme;
    return nullptr;
}

QString Theme::title() const {
    return Text::tr(untranslatedTitle);
}

QColor Theme::operator()(const Tint& tint) const {
    QColor colour = tint.fixed.isValid() ? tint.fixed : QColor(inks[static_cast<int>(tint.ink)]);
    if (tint.opacity < 1)
        colour.setAlphaF(static_cast<float>(tint.opacity));
    return colour;
}

QColor Theme::wash(const Tint& tint, double amount) const {
    const QColor over = (*this)(tint);
    const QColor paper = (*this)(Ink::Paper);
    const auto mix = [amount](int top, int bottom) { return qRound(bottom + (top - bottom) * amount); };
    return {mix(over.red(), paper.red()), mix(over.green(), paper.green()), mix(over.blue(), paper.blue())};
}

QColor legibleOn(const QColor& background) {
    const double luma = 0.299 * background.redF() + 0.587 * background.greenF() + 0.114 * background.blueF();
    return luma > 0.52 ? QColor(0x10141C) : QColor(Qt::white);
}

} // namespace barylab
