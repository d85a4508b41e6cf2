#pragma once

#include "core/scene/camera.h"
#include "core/scene/scene.h"

#include <QHash>
#include <Qt3DCore/QEntity>

namespace Qt3DRender {
class QEffect;
class QGeometryRenderer;
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace barylab {

/// One object in Qt3D's scene: a mesh, and the uniforms of resources/shaders/phong.*.
class ObjectEntity : public Qt3DCore::QEntity {
public:
    explicit ObjectEntity(Qt3DRender::QEffect* effect);

    /// Uploads the mesh, unless it is there already. Returns whether it did.
    bool setMesh(const std::shared_ptr<const Mesh>& mesh);
    void setUniforms(const Scene& scene, const Object& object, const Camera& camera, double aspect);

private:
    void setUniform(const QString& name, const QVariant& value);

    std::shared_ptr<const Mesh> mesh_;
    Qt3DRender::QGeometryRenderer* triangles_ = nullptr;
    Qt3DRender::QMaterial* material_;
    QHash<QString, Qt3DRender::QParameter*> uniforms_;
};

} // namespace barylab
