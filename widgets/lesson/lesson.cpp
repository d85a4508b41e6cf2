#include "widgets/lesson/lesson.h"

#include "widgets/lesson/find_by_id.h"

namespace barylab {

QString topicTitle(Topic topic) {
    switch (topic) {
    case Topic::Triangles: return Text::tr("Triangles");
    case Topic::Pixels: return Text::tr("Pixels");
    case Topic::Rays: return Text::tr("Rays");
    case Topic::Light: return Text::tr("Lighting");
    case Topic::Surfaces: return Text::tr("Surfaces");
    }
    return {};
}

const Lesson& findLesson(const Catalogue& catalogue, const QString& id) {
    return *findById(
        catalogue, [](const Lesson* lesson) { return lesson->info().id; }, id,
        Text::tr("unknown lesson “%1”; the lessons are %2"));
}

} // namespace barylab
