# Settings for openapi-python-client.
project_name_override: referee-client
package_name_override: referee_client
literal_enums: true # attribute="warrior", with no enum to import
use_path_prefixes_for_title_model_names: false
