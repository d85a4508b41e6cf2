#include "widgets/assets/assimp_reader.h"

#include "core/geometry/triangulate.h"
#include "core/scene/mesh_builder.h"
#include "widgets/assets/model_text.h"
#include "widgets/assets/read_file.h"
#include "widgets/assets/texture_file.h"
#include "widgets/style/progress.h"
#include "widgets/style/text.h"

#include <QDir>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/scene.h>

#include <map>
#include <span>

namespace barylab {
namespace {

constexpr int mostMaterialFiles = 100;
constexpr qint64 largestMaterialFile = 16 << 20;

/// A file that a model names: by its path from the model's folder, or else by its name in that folder,
/// since exporters write the paths of their own machine. Never a network share.
QString findBeside(const QFileInfo& model, QString name) {
    name.replace('\\', '/');
    const QStringList candidates{name.startsWith("//") ? QString() : model.dir().filePath(name),
                                 model.dir().filePath(name.section('/', -1))};
    for (const QString& candidate : candidates)
        if (QFileInfo(candidate).isFile())
            return QDir::cleanPath(candidate);
    const QFileInfoList files = model.dir().entryInfoList(QDir::Files); // Windows ignores letter case
    const auto found = std::ranges::find_if(files, [&](const QFileInfo& file) {
        return file.fileName().compare(name.section('/', -1), Qt::CaseInsensitive) == 0;
    });
    return found == files.end() ? QString() : found->filePath();
}

/// Serves Assimp the tidied files, and a glTF's buffers. It reads nothing else.
class ModelFiles : public Assimp::IOSystem {
public:
    explicit ModelFiles(const QFileInfo& model) : model_(model) {}

    mutable std::map<QString, QByteArray> served;

    bool Exists(const char* name) const override { return contents(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const QByteArray* bytes = contents(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes->constData()),
                                                  bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const QByteArray* contents(const char* name) const {
        const QString key = QString::fromUtf8(name).replace('\\', '/').section('/', -1);
        if (!served.contains(key) && model_.suffix().startsWith("gl", Qt::CaseInsensitive))
            if (const QString path =
                    findBeside(model_, QString::fromUtf8(QByteArray::fromPercentEncoding(name)));
                !path.isEmpty())
                served[key] = readFile(path, LoadedModel::maxBytes);
        return served.contains(key) ? &served[key] : nullptr;
    }

    QFileInfo model_;
};

/// Assimp stops only for an exception, which it then swallows, so the cause is kept to be thrown again.
class Reporter : public Assimp::ProgressHandler {
public:
    std::exception_ptr interruption;

    bool Update(float share) override {
        try {
            ProgressScope::report(20 + static_cast<int>(60 * std::clamp(share, 0.0F, 1.0F)), 100);
            return true;
        } catch (...) {
            interruption = std::current_exception();
            throw std::runtime_error("interrupted");
        }
    }
};

/// Each mesh of each node, with the transform that places it.
struct Placed {
    const aiMesh* mesh;
    aiMatrix4x4 transform;
};

std::vector<Placed> placedMeshes(const aiScene& scene) {
    std::vector<Placed> placed;
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> pending{{scene.mRootNode, {}}};
    while (!pending.empty()) {
        const auto [node, parent] = pending.back();
        pending.pop_back();
        const aiMatrix4x4 transform = parent * node->mTransformation;
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes))
            placed.push_back({scene.mMeshes[index], transform});
        for (unsigned child = node->mNumChildren; child-- > 0;)
            pending.emplace_back(node->mChildren[child], transform);
    }
    return placed;
}

void checkFaces(const aiScene& scene) {
    qint64 triangles = 0;
    for (const auto& [mesh, transform] : placedMeshes(scene))
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mFaces ? mesh->mNumFaces : 0)) {
            checkTriangleCount(triangles += std::max(2U, face.mNumIndices) - 2);
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
                if (index >= mesh->mNumVertices)
                    throw InputError(Text::tr("a face uses %1 number %2, but there are %3")
                                         .arg("vertex")
                                         .arg(index)
                                         .arg(mesh->mNumVertices));
        }
    if (triangles == 0)
        throw InputError(Text::tr("it has no triangles"));
}

void appendTo(Mesh& raw, const Placed& placed, bool keepNormals) {
    const aiMesh& mesh = *placed.mesh;
    const auto first = static_cast<std::uint32_t>(raw.positions.size());
    const aiMatrix3x3 normalTransform = aiMatrix3x3(placed.transform).Inverse().Transpose();
    raw.positions.reserve(first == 0 ? mesh.mNumVertices : 0);
    for (const aiVector3D& local : std::span(mesh.mVertices, mesh.mNumVertices)) {
        const aiVector3D p = placed.transform * local;
        if (!(raw.positions.emplace_back(p.x, p.y, p.z).array().abs() <= LoadedModel::maxCoordinate).all())
            throw InputError(Text::tr("a coordinate is not a number, or is beyond the limit of ±%1")
                                 .arg(LoadedModel::maxCoordinate));
    }
    if (keepNormals && mesh.HasNormals()) {
        raw.normals.resize(first, Vector3<float>::Zero());
        for (const aiVector3D& local : std::span(mesh.mNormals, mesh.mNumVertices)) {
            const aiVector3D n = normalTransform * local;
            raw.normals.emplace_back(n.x, n.y, n.z);
        }
    }
    if (mesh.HasTextureCoords(0)) {
        raw.uvs.resize(first, Vector2<float>::Zero());
        for (const aiVector3D& uv : std::span(mesh.mTextureCoords[0], mesh.mNumVertices))
            raw.uvs.emplace_back(std::isfinite(uv.x) ? uv.x : 0, std::isfinite(uv.y) ? uv.y : 0);
    }
    // A part whose meshes do not all have these gets zeros for the rest.
    raw.normals.resize(raw.normals.empty() ? 0 : raw.positions.size(), Vector3<float>::Zero());
    raw.uvs.resize(raw.uvs.empty() ? 0 : raw.positions.size(), Vector2<float>::Zero());

    const int mirrored = placed.transform.Determinant() < 0 ? 1 : 0;
    std::vector<Vec3> polygon;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mFaces ? mesh.mNumFaces : 0)) {
        const auto add = [&](const std::array<int, 3>& corners) {
            const auto vertex = [&](int k) { return first + face.mIndices[corners[k]]; };
            raw.triangles.push_back({vertex(0), vertex(1 + mirrored), vertex(2 - mirrored)});
        };
        if (face.mNumIndices == 3) {
            add({0, 1, 2});
            continue;
        }
        // Not by Assimp, which covers the notch of a plain L.
        polygon.clear();
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
            polygon.emplace_back(raw.positions[first + index].cast<double>());
        std::ranges::for_each(triangulate(polygon), add);
    }
}

Material materialOf(const aiMaterial& source) {
    const auto colour = [&](const char* key, unsigned type, unsigned index) {
        aiColor3D value(0);
        source.Get(key, type, index, value);
        return Rgb(Rgb(value.r, value.g, value.b).unaryExpr([](double c) {
            return c > 0 ? std::round(std::min(c, 1.0) * 1e4) / 1e4 : 0.0;
        }));
    };
    float shininess = 0;
    source.Get(AI_MATKEY_SHININESS, shininess);
    // Exporters write Ka as 0 or 1 whatever the colour, so the ambient term follows the diffuse one.
    const Rgb kd = colour(AI_MATKEY_COLOR_DIFFUSE);
    return {kd / 4, kd, colour(AI_MATKEY_COLOR_SPECULAR),
            shininess >= 1 ? std::round(std::min(shininess, 10000.0F)) : Material{}.shininess};
}

/// Reads a material's colour image, once however many materials share it.
class Textures {
public:
    Textures(const aiScene& scene, const QFileInfo& model, QStringList& warnings)
        : scene_(scene), model_(model), warnings_(warnings) {}

    std::shared_ptr<const Texture> of(const aiMaterial& material) {
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS)
            return {};
        const auto [entry, isNew] = known_.try_emplace(QString::fromUtf8(name.C_Str()));
        try {
            if (isNew)
                entry->second = within(entry->first, [&] { return decodeTexture(bytesOf(name)); });
        } catch (const InputError& error) {
            warnings_ << Text::tr("texture left out: %1").arg(error.message());
        }
        return entry->second;
    }

private:
    QByteArray bytesOf(const aiString& name) const {
        if (const aiTexture* inside = scene_.GetEmbeddedTexture(name.C_Str()); inside && inside->mHeight == 0)
            return QByteArray::fromRawData(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
        for (const QByteArray& spelling :
             {QByteArray(name.C_Str()), QByteArray::fromPercentEncoding(name.C_Str())})
            if (const QString path = findBeside(model_, QString::fromUtf8(spelling)); !path.isEmpty())
                return readFile(path, maxTextureBytes);
        throw InputError(Text::tr("no such file"));
    }

    const aiScene& scene_;
    const QFileInfo& model_;
    QStringList& warnings_;
    std::map<QString, std::shared_ptr<const Texture>> known_;
};

/// Returns the materials that the OBJ's libraries define.
QByteArray serveObj(QByteArray bytes, const QFileInfo& file, ModelFiles& files, QStringList& warnings) {
    TidyObj obj = tidyObj(std::move(bytes));
    files.served["model.obj"] = std::move(obj.text);
    obj.materialFiles.removeDuplicates();
    QByteArray all;
    for (const QString& name : obj.materialFiles.mid(0, mostMaterialFiles)) {
        try {
            const QString path = findBeside(file, name);
            if (path.isEmpty())
                throw InputError(Text::tr("%1: %2").arg(name, Text::tr("no such file")));
            const QByteArray text = readFile(path, largestMaterialFile);
            all += files.served[QString(name).replace('\\', '/').section('/', -1)] =
                within(name, [&] { return tidyMtl(text); });
        } catch (const InputError& error) {
            warnings << Text::tr("materials left out: %1").arg(error.message());
        }
    }
    return all;
}

} // namespace

LoadedModel readWithAssimp(QByteArray bytes, const QFileInfo& file) {
    LoadedModel model;
    const QString format = file.suffix().toLower();
    std::vector<Mesh> raw;
    { // Assimp's copy is several times the size of ours, so it goes before the meshes are built.
        Assimp::Importer importer;
        auto* files = new ModelFiles(file);
        auto* reporter = new Reporter;
        importer.SetIOHandler(files);
        importer.SetProgressHandler(reporter);
        QByteArray objMaterials;
        if (format == "gltf" && bytes.startsWith("\xEF\xBB\xBF"))
            bytes.remove(0, 3);
        if (format == "obj")
            objMaterials = serveObj(std::move(bytes), file, *files, model.warnings);
        else
            files->served["model." + format] = format == "stl"   ? tidyStl(std::move(bytes))
                                               : format == "ply" ? tidyPly(std::move(bytes))
                                                                 : std::move(bytes);

        const aiScene* read = importer.ReadFile(("model." + format).toStdString(), 0);
        if (reporter->interruption)
            std::rethrow_exception(reporter->interruption);
        if (!read || !read->mRootNode)
            throw InputError(
                Text::tr("it cannot be read as %1 (%2)")
                    .arg(format.toUpper(), QString::fromUtf8(importer.GetErrorString()).simplified()));
        files->served.clear();
        const aiScene& scene = *read;
        checkFaces(scene);

        Textures textures(scene, file, model.warnings);
        std::map<unsigned, std::size_t> partOfMaterial;
        for (const Placed& placed : placedMeshes(scene)) {
            const unsigned index = placed.mesh->mMaterialIndex;
            if (partOfMaterial
                    .try_emplace(index, std::min<std::size_t>(raw.size(), LoadedModel::maxParts - 1))
                    .second &&
                raw.size() < LoadedModel::maxParts) {
                const aiMaterial& material = *scene.mMaterials[index];
                const QByteArray name = material.GetName().C_Str();
                const bool defined = format.startsWith("gl") ? index + 1 < scene.mNumMaterials
                                                             : objMaterials.contains("newmtl " + name + "\n");
                if (format == "obj" && !defined && name != AI_DEFAULT_MATERIAL_NAME &&
                    model.warnings.isEmpty())
                    model.warnings
                        << Text::tr("the material “%1” is not defined").arg(QString::fromUtf8(name));
                // Assimp makes up a material where the file gives none.
                model.parts.push_back(defined ? LoadedModel::Part{QString::fromUtf8(name).left(60),
                                                                  {},
                                                                  materialOf(material),
                                                                  textures.of(material)}
                                              : LoadedModel::Part{});
                raw.emplace_back();
            }
            appendTo(raw[partOfMaterial[index]], placed,
                     format != "stl"); // an STL's normals are flat, and often wrong
        }
        if (partOfMaterial.size() > LoadedModel::maxParts)
            model.warnings << Text::tr("it has %1 materials; those after the first %2 share one")
                                  .arg(partOfMaterial.size())
                                  .arg(LoadedModel::maxParts - 1);
    }

    int degenerate = 0;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        ProgressScope::report(85, 100);
        BuiltMesh built = buildMesh(std::exchange(raw[i], {}));
        degenerate += built.degenerate;
        for (const Vector3<float>& position : built.mesh.positions)
            model.bounds.extend(position.cast<double>());
        model.parts[i].mesh = std::make_shared<const Mesh>(std::move(built.mesh));
    }
    std::erase_if(model.parts, [](const LoadedModel::Part& part) { return part.mesh->triangles.empty(); });
    if (model.parts.empty())
        throw InputError(Text::tr("none of its triangles has any area"));
    if (degenerate > 0)
        model.warnings << Text::tr("triangles with no area were skipped: %1").arg(degenerate);
    return model;
}

} // namespace barylab
