#pragma once

#include <QColor>
#include <QString>

#include <array>
#include <span>

namespace barylab {

/// What a colour means. A quantity keeps its ink in the figure, the formula, the plot and the controls.
enum class Ink {
    Text,
    Muted,
    Faint,
    Rule, ///< borders and axes
    Grid,
    Paper, ///< behind figures and formulas
    Panel, ///< behind controls
    Accent,
    A, ///< vertex A and its weight α
    B,
    C,
    Ray,
    Normal,
    Light,
    Good,
    Bad,
};
constexpr int inkCount = static_cast<int>(Ink::Bad) + 1;

constexpr Ink vertexInk(int vertex) {
    return static_cast<Ink>(static_cast<int>(Ink::A) + vertex);
}

/// An ink of the theme, or a colour that the user or the scene chose.
struct Tint {
    Tint(Ink themed = Ink::Text) : ink(themed) {}
    Tint(const QColor& colour) : fixed(colour) {}

    Tint faded(double factor) const {
        Tint result = *this;
        result.opacity *= factor;
        return result;
    }

    Ink ink = Ink::Text;
    QColor fixed;
    double opacity = 1;
};

struct Theme {
    const char* id;
    const char* untranslatedTitle;
    bool dark;
    std::array<QRgb, inkCount> inks;

    QString title() const;
    QColor operator()(const Tint& tint) const;
    /// The opaque colour that `amount` of the tint makes on the paper.
    QColor wash(const Tint& tint, double amount) const;
};

/// Light, dark and high contrast, in that order.
std::span<const Theme> themes();
const Theme* findTheme(const QString& id);

/// Black or white, whichever reads better on the colour.
QColor legibleOn(const QColor& background);

} // namespace barylab
