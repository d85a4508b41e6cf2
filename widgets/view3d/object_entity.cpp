#include "widgets/view3d/object_entity.h"

#include "core/shading/lighting.h"

#include <QMatrix4x4>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace barylab {
namespace {

using Qt3DCore::QAttribute;

template <class Item>
QAttribute* addAttribute(Qt3DCore::QGeometry* geometry, const std::vector<Item>& items) {
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setData({reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))});
    auto* attribute = new QAttribute(geometry);
    attribute->setBuffer(buffer);
    geometry->addAttribute(attribute);
    return attribute;
}

void addVertices(Qt3DCore::QGeometry* geometry, const QString& name,
                 const std::vector<Vector3<float>>& values) {
    QAttribute* attribute = addAttribute(geometry, values);
    attribute->setName(name);
    attribute->setVertexBaseType(QAttribute::Float);
    attribute->setVertexSize(3);
    attribute->setCount(static_cast<uint>(values.size()));
}

QMatrix4x4 toQMatrix(const Mat4& matrix) {
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> rows = matrix.cast<float>();
    return QMatrix4x4(rows.data());
}

QVector3D toQVector(const Vector3<float>& v) {
    return {v.x(), v.y(), v.z()};
}

} // namespace

ObjectEntity::ObjectEntity(Qt3DRender::QEffect* effect) : material_(new Qt3DRender::QMaterial(this)) {
    material_->setEffect(effect);
    addComponent(material_);
}

bool ObjectEntity::setMesh(const std::shared_ptr<const Mesh>& mesh) {
    if (std::exchange(mesh_, mesh) == mesh)
        return false;
    delete triangles_;
    triangles_ = new Qt3DRender::QGeometryRenderer;
    auto* geometry = new Qt3DCore::QGeometry(triangles_);
    addVertices(geometry, QAttribute::defaultPositionAttributeName(), mesh->positions);
    addVertices(geometry, QAttribute::defaultNormalAttributeName(), mesh->normals);
    QAttribute* indices = addAttribute(geometry, mesh->triangles);
    indices->setAttributeType(QAttribute::IndexAttribute);
    indices->setVertexBaseType(QAttribute::UnsignedInt);
    indices->setCount(3 * mesh->triangleCount());
    triangles_->setGeometry(geometry);
    addComponent(triangles_);
    return true;
}

void ObjectEntity::setUniforms(const Scene& scene, const Object& object, const Camera& camera,
                               double aspect) {
    const Mat4 model = modelMatrix(object);
    Mat4 fromEye = model;
    fromEye.topRightCorner<3, 1>() -= camera.eye;
    Mat4 forNormals = Mat4::Identity();
    forNormals.topLeftCorner<3, 3>() = normalMatrix(object).normalized();
    setUniform("localToClip", toQMatrix(projectionMatrix(camera, aspect) * viewMatrix(camera) * model));
    setUniform("localToWorld", toQMatrix(fromEye));
    setUniform("forNormals", toQMatrix(forNormals));
    setUniform("handedness", isMirrored(object) ? -1.0F : 1.0F);
    setUniform("eyePlace", camera.projection == Projection::Perspective
                               ? QVector4D(0, 0, 0, 1)
                               : QVector4D(toQVector(cameraAxes(camera).col(2).cast<float>()), 0));

    const auto lighting = phong::lightingOf<float>(scene, object.material, {}, camera.eye);
    const auto white = static_cast<float>(scene.white);
    QVariantList places(maxLights, QVector4D());
    QVariantList diffuse(maxLights, QVector4D());
    QVariantList specular(maxLights, QVector4D());
    for (int i = 0; i < lighting.sourceCount; ++i) {
        const auto& source = lighting.sources[i];
        places[i] = QVector4D(toQVector(source.position), source.kind == LightKind::Point ? 1 : 0);
        diffuse[i] = QVector4D(toQVector(source.diffuse) / white);
        specular[i] = QVector4D(toQVector(source.specular) / white);
    }
    setUniform("lightPlace[0]", places);
    setUniform("diffuse[0]", diffuse);
    setUniform("specular[0]", specular);
    setUniform("ambient", toQVector(lighting.ambient) / white);
    setUniform("shininess", lighting.shininess);
}

void ObjectEntity::setUniform(const QString& name, const QVariant& value) {
    Qt3DRender::QParameter*& uniform = uniforms_[name];
    if (uniform)
        return uniform->setValue(value);
    uniform = new Qt3DRender::QParameter(name, value);
    material_->addParameter(uniform);
}

} // namespace barylab
