#pragma once

#include "widgets/style/theme.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace barylab {

struct Field;

struct Range {
    double min = 0;
    double max = 1;
};

/// The kinds of parameter. Each holds the current value and the means to change it in the state that
/// it was bound to, so a Field must not outlive that state.
namespace field {

struct Flag {
    bool value;
    std::function<void(bool)> set;
};

enum class Look {
    Boxes,
    Slider,
    LogSlider,
    Colour,     ///< RGB
    Coefficient ///< RGB, for which one number also serves
};

/// One number, or a vector of them.
struct Numeric {
    std::vector<double> values;
    std::function<void(const std::vector<double>&)> set;
    Range range;
    bool whole = false;
    Look look = Look::Boxes;
    Range slider; ///< the part of the range that a slider spans
};

struct Option {
    QString id;
    QString label;
};
struct Choice {
    std::vector<Option> options;
    int value;
    std::function<void(int)> set;
};

struct Words {
    static constexpr int maxLength = 200;
    QString value;
    std::function<void(const QString&)> set;
};

/// A file that the state refers to, such as a model.
struct File {
    QString path; ///< absolute, or empty for none
    QStringList extensions;
    std::function<void(const QString&)> set;
    /// Points to the same thing in another place, and leaves all else alone. Throws InputError.
    std::function<void(const QString&)> relocate;
    /// Reads a file on any thread, so that setting it afterwards is quick. Throws InputError.
    void (*preload)(const QString&);
    QString problem; ///< why the file could not be read, if it could not; the reference is kept
    QStringList warnings;
};

struct Record {
    std::vector<Field> fields;
};

/// A list of fixed length shows all its items; any other shows the selected one, with buttons.
struct List {
    int size;
    int minSize;
    int maxSize;
    std::function<Field(int)> item;
    std::function<void()> append;
    std::function<void(int)> remove;
    std::function<void(int, int)> swap;
    int* selected = nullptr;

    int chosen() const { return std::max(0, std::min(*selected, size - 1)); }
};

/// A button that changes the state. It has no value, so files and the command line ignore it.
struct Action {
    std::function<void()> run;
};

} // namespace field

/// One parameter. Its control, its place in a file, --set, its checks and its line in the reference
/// all come from this one declaration. Make them with the functions of declare.h.
struct Field {
    QString key;
    QString label;
    QString help;
    std::variant<field::Flag, field::Numeric, field::Choice, field::Words, field::Record, field::List,
                 field::Action, field::File>
        kind;
    QString symbol; ///< formula markup, shown in place of the label
    Tint tint;
    bool shown = true;
    bool saved = true;
    bool* present = nullptr; ///< set for a value that may be absent (null in a file)

    Field&& drawnAs(const QString& markup, const Tint& colour = {}) &&;
    Field&& shownIf(bool condition) &&;
    Field&& hidden() && { return std::move(*this).shownIf(false); }
    /// For another view of values that are saved elsewhere.
    Field&& derived() &&;
    Field&& optional(bool& isPresent) &&;
    Field&& slider(Range span, field::Look look = field::Look::Slider) &&;
};

/// How the paths of files are written in JSON.
struct FilePaths {
    QString folder; ///< that they are relative to; the working directory if empty
    bool namesOnly = false;
};

struct Section {
    QString title;
    std::vector<Field> fields;
    bool folded = false; ///< rare controls start folded away
};
using Parameters = std::vector<Section>;

/// The fields of all sections, as one record.
Field asRecord(Parameters parameters);

/// The field at a dotted key, such as `triangles.0.2`. A key may also name one component of a vector
/// (`p.0`, `p.x`). Throws InputError if there is none.
Field findField(const Field& record, const QString& dottedKey);

/// Sets a numeric field, after checking count, range and wholeness. Throws InputError.
void assignNumbers(const Field& target, const std::vector<double>& values);

/// The field and all within it that a file would hold.
void forEachSaved(const Field& root, const std::function<void(const Field&)>& visit);
/// Calls `visit` with each saved reference to a file.
void forEachFile(const Field& root, const std::function<void(const field::File&)>& visit);

/// Pulls every number back into its range, after a drag or an action.
void clampToRanges(const Field& root);

} // namespace barylab
