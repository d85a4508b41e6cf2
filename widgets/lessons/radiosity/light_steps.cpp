#include "widgets/lessons/radiosity/record.h"

namespace barylab::radiosity_lesson {
namespace {

// Lines of the pseudocode.
constexpr int startLine = 5;
constexpr int loopLine = 6;
constexpr int transferLine = 8;

class LightSteps {
public:
    LightSteps(const Record& record, const Moment& moment, const Numbers& numbers)
        : record_(record), run_(record.run), moment_(moment), i(moment.patch), channel_(record.channel()),
          emission_(run_.surfaces().emission.row(i)), reflectance_(run_.surfaces().reflectance.row(i)),
          n(numbers) {}

    Step operator()() const {
        switch (moment_.stage) {
        case Stage::Equation: return record_.isSmall() ? equationInNumbers() : equation();
        case Stage::Start: return start();
        case Stage::Iterate: break;
        default: return result();
        }
        const radiosity::Iteration iteration = run_.replay(moment_.iteration, i);
        if (record_.shoots())
            return shot(iteration);
        return record_.isSmall() ? sweepInNumbers(iteration) : sweep(iteration);
    }

private:
    static Formula numbered(const QString& symbol, int patch) {
        return math(symbol + "_{" + QString::number(patch + 1) + "}");
    }
    QString energyLeft() const { return percent(run_.shareLeft(record_.iterationsBy(moment_))); }

    /// A colour, or in a small room the one channel that its table shows.
    Formula colour(const Rgb& value) const {
        return record_.isSmall() ? n.decimal(value[channel_]) : n.column(value);
    }
    Formula reflected(const Formula& light) const {
        return record_.isSmall() ? colour(reflectance_) * light : channelwise(colour(reflectance_), light);
    }

    /// A term for each patch that i sees.
    Formula overRow(const std::function<Formula(const Formula& formFactor, int patch)>& term) const {
        std::optional<Formula> sum;
        for (int j = 0; j < record_.room.patchCount(); ++j)
            if (record_.f(i, j) > 0) {
                const Formula next = term(n.decimal(record_.f(i, j)), j);
                sum = sum ? *sum + next : next;
            }
        return sum.value_or(n(0));
    }

    Step equation() const {
        return {Text::tr("One equation for each patch"),
                Text::tr("A patch gives off what it emits, and the share ρ of what reaches it. That makes %1 "
                         "equations in %1 unknowns, for each of red, green and blue.")
                    .arg(record_.room.patchCount()),
                {Equation(math("B_@pi"))
                     .is(math("E_@pi + ρ_@pi Σ_j F_{@pij} B_j"))
                     .is(colour(emission_) + reflected(math("Σ_j F_{@pij} B_j")))},
                startLine};
    }

    Step equationInNumbers() const {
        const Formula arriving = overRow([](const Formula& formFactor, int j) {
            return math("%1%2", {formFactor, numbered("B", j)});
        });
        return {
            Text::tr("The equation of patch %1 (%2)").arg(i + 1).arg(record_.ownerOf(i)),
            Text::tr("It gives off what it emits, and the share ρ of what reaches it from the others. These "
                     "are the numbers for %1.")
                .arg(record_.channelName()),
            {Equation(math("B_i")).is(math("E_i + ρ_i Σ_j F_{ij} B_j")),
             Equation(numbered("B", i).tinted(inkOfI))
                 .is(colour(emission_) + reflected(bracketed(arriving)))},
            startLine};
    }

    Step start() const {
        return {
            Text::tr("Start with the emitted light"),
            run_.unshotEnergy(0) > 0
                ? Text::tr("Only what glows by itself has light, and none of that has been passed on: it is "
                           "all unshot, ΔB.")
                : Text::tr("Nothing in this room emits, so it stays dark. Give an object an emission E."),
            {Equation(math("B")).is(math("ΔB")).is(math("@lE")),
             Equation(words(Text::tr("energy")))
                 .is(math("Σ_i A_i (ΔB_{i,'r'} + ΔB_{i,'g'} + ΔB_{i,'b'})"))
                 .gives(n.decimal(run_.unshotEnergy(0)))},
            startLine};
    }

    Step sweep(const radiosity::Iteration& iteration) const {
        return {Text::tr("Sweep %1: every patch gathers").arg(moment_.iteration + 1),
                Text::tr(
                    "Patch i adds up the light that its hemicube sees, and so do all the others. That is one "
                    "more bounce, and leaves %1 of the energy.")
                    .arg(energyLeft()),
                {Equation(math("B′_@pi"))
                     .is(math("E_@pi + ρ_@pi Σ_j F_{@pij} B_j"))
                     .is(colour(emission_) + reflected(colour(iteration.gathered->arriving)))
                     .gives(colour(iteration.after.radiosity.row(i)).tinted(inkOfI))},
                transferLine};
    }

    Step sweepInNumbers(const radiosity::Iteration& iteration) const {
        const Formula terms = overRow([&](const Formula& formFactor, int j) {
            return formFactor * n.decimal(iteration.before.radiosity(j, channel_));
        });
        const Formula arriving = colour(iteration.gathered->arriving);
        return {Text::tr("Sweep %1: patch %2 gathers").arg(moment_.iteration + 1).arg(i + 1),
                Text::tr("Its row of F times the old column B is the light H that arrives, in %1.")
                    .arg(record_.channelName()),
                {Equation(math("H")).is(terms).gives(arriving),
                 Equation(numbered("B′", i))
                     .is(math("E + ρH"))
                     .is(colour(emission_) + reflected(arriving))
                     .gives(colour(iteration.after.radiosity.row(i)).tinted(inkOfI))},
                transferLine};
    }

    Step shot(const radiosity::Iteration& iteration) const {
        const int j = iteration.shooter->patch;
        const bool reversed = run_.options().shotFactor == radiosity::ShotFactor::Reversed;
        const QString text = j == i ? Text::tr("Patch i itself has the most unshot energy, and gets none of "
                                               "it back yet. Then %1 is left.")
                                    : Text::tr("This patch j has the most unshot energy. All that see it "
                                               "gain, as i does here. Then %1 "
                                               "is left.");
        const Formula gain = colour(iteration.received->gain);
        Step step{
            Text::tr("Shot %1: patch %2 (%3)").arg(moment_.iteration + 1).arg(j + 1).arg(record_.ownerOf(j)),
            text.arg(energyLeft()),
            {Equation(math(reversed ? "ρ_@pi ΔB_@rj F_{@rj@pi}" : "ρ_@pi ΔB_@rj F_{@pi@rj}"))
                 .is(reflected(colour(iteration.shooter->unshot).tinted(inkOfJ)) *
                     n.decimal(iteration.received->formFactor))
                 .gives(gain.tinted(inkOfI))},
            transferLine};
        if (record_.isSmall())
            step.lines.push_back(Equation(math("B_@pi"))
                                     .then("←", colour(iteration.before.radiosity.row(i)) + gain)
                                     .gives(colour(iteration.after.radiosity.row(i)).tinted(inkOfI)));
        return step;
    }

    Step result() const {
        const radiosity::Origins origins = run_.originsOf(i);
        const QString effort =
            (record_.shoots() ? Text::tr("%1 shots") : Text::tr("%1 sweeps")).arg(run_.iterationCount());
        Step step{
            Text::tr("Solved after %1").arg(effort),
            Text::tr("Patch i's light is emitted + direct + bounced. Phong's model has only a constant for "
                     "the last part."),
            {Equation(math("B_@pi"))
                 .is(n.column(origins.emitted) + n.column(origins.direct).tinted(Ink::Light) +
                     n.column(origins.bounced))
                 .gives(n.column(Rgb(run_.result().radiosity.row(i))).tinted(inkOfI))},
            loopLine};
        if (record_.isTyped())
            step.lines = {Equation(numbered("B", i).tinted(inkOfI))
                              .is(colour(origins.emitted) + colour(origins.direct).tinted(Ink::Light) +
                                  colour(origins.bounced))
                              .gives(colour(run_.result().radiosity.row(i)).tinted(inkOfI))};
        if (run_.unshotEnergy(0) == 0)
            step.text = start().text;
        if (run_.ending() == radiosity::Ending::Converged)
            return step;
        step.title = Text::tr("Given up after %1").arg(effort);
        step.text =
            (run_.ending() == radiosity::Ending::Diverged
                 ? Text::tr("The unshot energy has grown to %1 of what was emitted, and would grow for ever.")
                 : Text::tr("%1 of the energy is still unshot, since this room absorbs so little of it."))
                .arg(energyLeft());
        return step;
    }

    const Record& record_;
    const radiosity::Run& run_;
    const Moment& moment_;
    const int i, channel_;
    const Rgb emission_, reflectance_;
    const Numbers& n;
};

} // namespace

Step explainLight(const Record& record, const Moment& moment, const Numbers& n) {
    return LightSteps(record, moment, n)();
}

} // namespace barylab::radiosity_lesson
