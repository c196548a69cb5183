<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-provenance>Model-made: a language model wrote this translation, and no native speaker has reviewed it. Traducción hecha por un modelo de lenguaje, sin revisión de un hablante nativo.</extra-provenance>
<context>
<name>@default</name>
<message>
<location filename="../plugin/plugin.py" />
<source>Model a species…</source>
<translation>Modelar una especie…</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: samples, fit, map and curves</source>
<translation>Flujo de trabajo: muestras, ajuste, mapa y curvas</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: replicates, kappa and Boyce</source>
<translation>Flujo de trabajo: réplicas, kappa y Boyce</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: climate-change assessment</source>
<translation>Flujo de trabajo: evaluación del cambio climático</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: rare-species assessment</source>
<translation>Flujo de trabajo: evaluación de una especie rara</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: a joint model and its predictions</source>
<translation>Flujo de trabajo: un modelo conjunto y sus predicciones</translation>
</message>
<message>
<location filename="../plugin/workflows.py" />
<source>Workflow: from a name and an area to a package</source>
<translation>Flujo de trabajo: de un nombre y un área a un paquete</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>1 Start here</source>
<translation>1 Empiece aquí</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>2 Get and derive data</source>
<translation>2 Obtener y derivar datos</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>3 Prepare</source>
<translation>3 Preparar</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>4 Fit</source>
<translation>4 Ajustar</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>5 Evaluate</source>
<translation>5 Evaluar</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>6 Map</source>
<translation>6 Cartografiar</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>7 Conservation</source>
<translation>7 Conservación</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>8 Communities</source>
<translation>8 Comunidades</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>9 Simulate and exchange</source>
<translation>9 Simular e intercambiar</translation>
</message>
<message>
<location filename="../algorithms/base.py" />
<source>Cancelled. This step wrote no output.</source>
<translation>Cancelado. Este paso no escribió ninguna salida.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Evaluate a joint model</source>
<translation>Evaluar un modelo conjunto</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Scores each kind of community prediction at sites that the model has not seen, with the 35 metrics of Wilkinson et al. (2021), beside separate models of each species.
It cross-validates on the survey, unless you give a test survey. Name known species to see how much they tell of the others.</source>
<translation>Evalúa cada tipo de predicción de comunidades en sitios que el modelo no ha visto, con las 35 métricas de Wilkinson et al. (2021), junto a modelos separados de cada especie.
Hace una validación cruzada con el inventario, salvo que indique un inventario de prueba. Indique especies conocidas para ver cuánto informan sobre las demás.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Survey</source>
<translation>Inventario</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>The one that the model was fitted on.</source>
<translation>Aquel con el que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Test survey</source>
<translation>Inventario de prueba</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Independent sites, with the same columns.</source>
<translation>Sitios independientes, con las mismas columnas.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Known species</source>
<translation>Especies conocidas</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Their names, parted by semicolons. Name them all to predict each from the rest.</source>
<translation>Sus nombres, separados por punto y coma. Indíquelas todas para predecir cada una a partir del resto.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Folds</source>
<translation>Particiones</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>A column “fold” of the survey overrules this.</source>
<translation>Si el inventario tiene una columna «fold», esta prevalece.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Spatial folds</source>
<translation>Particiones espaciales</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Cut from west to east, if the survey has points or coordinate columns. Otherwise folds are random.</source>
<translation>Corta de oeste a este, si el inventario tiene puntos o columnas de coordenadas. Si no, las particiones son aleatorias.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Scores by species</source>
<translation>Métricas por especie</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>A row for each kind of prediction and species, with 25 metrics.</source>
<translation>Una fila por tipo de predicción y especie, con 25 métricas.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Scores by site</source>
<translation>Métricas por sitio</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>A row for each kind and site, with 10 metrics.</source>
<translation>Una fila por tipo y sitio, con 10 métricas.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>The kinds side by side, and the joint model against separate ones.</source>
<translation>Los tipos lado a lado, y el modelo conjunto frente a los separados.</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Mean AUC, marginal</source>
<translation>AUC medio, marginal</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>Mean AUC, given the known species</source>
<translation>AUC medio, dadas las especies conocidas</translation>
</message>
<message>
<location filename="../algorithms/communities/evaluatejoint.py" />
<source>The model was tested on “{name}”.</source>
<translation>El modelo se probó con «{name}».</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Fit a joint species model</source>
<translation>Ajustar un modelo conjunto de especies</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Models several species at once from a presence/absence survey: each one's response to the predictors, and which of them are found together beyond that.
The survey needs a row for each site and a column for each species. “Build samples” makes one from a list of sites and species. The sampler runs until its chains agree, or says that they do not.</source>
<translation>Modela varias especies a la vez a partir de un inventario de presencia/ausencia: la respuesta de cada una a los predictores, y cuáles aparecen juntas más allá de esa respuesta.
El inventario necesita una fila por sitio y una columna por especie. «Construir muestras» crea uno a partir de una lista de sitios y especies. El muestreador se ejecuta hasta que sus cadenas concuerdan, o avisa de que no lo hacen.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>A row for each site, with those where nothing was found.</source>
<translation>Una fila por sitio, incluidos aquellos donde no se encontró nada.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Species fields</source>
<translation>Campos de especies</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Columns of 1 and 0, or of counts. A blank is unknown, not an absence.</source>
<translation>Columnas de 1 y 0, o de conteos. Un valor en blanco es desconocido, no una ausencia.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Predictor fields</source>
<translation>Campos de predictores</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>The columns to use as predictors. Give these, rasters, or both.</source>
<translation>Las columnas que se usarán como predictores. Indique columnas, rásteres o ambos.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Add the square of each predictor</source>
<translation>Añadir el cuadrado de cada predictor</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>It lets a response have an optimum. Without it, species with similar optima seem to be associated.</source>
<translation>Permite que una respuesta tenga un óptimo. Sin él, las especies con óptimos parecidos parecen estar asociadas.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Latent factors</source>
<translation>Factores latentes</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>0 is the full correlation matrix. By default that serves up to 24 species, and larger communities get up to 10 factors.</source>
<translation>0 es la matriz de correlación completa. Por defecto se usa hasta 24 especies, y las comunidades mayores reciben hasta 10 factores.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Effective sample size</source>
<translation>Tamaño efectivo de muestra</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>The sampler stops when every coefficient and correlation has this many, and R-hat is at most 1.05.</source>
<translation>El muestreador se detiene cuando todos los coeficientes y correlaciones alcanzan este tamaño y R-hat no supera 1.05.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Most sweeps</source>
<translation>Máximo de iteraciones</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>The limit for each chain. By default, a few minutes' worth at most.</source>
<translation>El límite de cada cadena. Por defecto, las que caben en unos minutos como máximo.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Coefficients, residual correlations and trace plots.</source>
<translation>Coeficientes, correlaciones residuales y gráficos de traza.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Posterior draws</source>
<translation>Extracciones a posteriori</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>CSV files (*.csv)</source>
<translation>Archivos CSV (*.csv)</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>A row for each draw of each chain, with every coefficient and correlation.</source>
<translation>Una fila por extracción de cada cadena, con todos los coeficientes y correlaciones.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Least effective sample size</source>
<translation>Menor tamaño efectivo de muestra</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Largest R-hat</source>
<translation>Mayor R-hat</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>“{table}” has no column {names}. Its columns are {columns}.</source>
<translation>«{table}» no tiene la columna {names}. Sus columnas son {columns}.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>“{table}” has no rows.</source>
<translation>«{table}» no tiene filas.</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>Give the predictors, as fields (FIELDS) or as rasters (PREDICTORS).</source>
<translation>Indique los predictores, como campos (FIELDS) o como rásteres (PREDICTORS).</translation>
</message>
<message>
<location filename="../algorithms/communities/fitjoint.py" />
<source>{names} is given twice, as a species or a predictor.</source>
<translation>{names} aparece dos veces, como especie o como predictor.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Predict communities</source>
<translation>Predecir comunidades</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Predicts each species' probability, the richness, the chance of a chosen assemblage, and simulated communities. Name known species to make all of these conditional on them.
Give sites to get a layer. Leave them out to get maps of the predictor rasters. A predictor that has no raster can be a constant.</source>
<translation>Predice la probabilidad de cada especie, la riqueza, la probabilidad de una combinación de especies elegida y comunidades simuladas. Indique especies conocidas para condicionar todo ello a esas especies.
Indique sitios para obtener una capa. Omítalos para obtener mapas sobre los rásteres de predictores. Un predictor sin ráster puede ser una constante.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Sites</source>
<translation>Sitios</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Where to predict. Without sites, the outputs are maps.</source>
<translation>Dónde predecir. Sin sitios, las salidas son mapas.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Constants</source>
<translation>Constantes</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Predictors or known species that are the same everywhere: Area=3.5; Lit_ewing=1.</source>
<translation>Predictores o especies conocidas que valen lo mismo en todas partes: Area=3.5; Lit_ewing=1.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Their names, parted by semicolons. Each needs a field or a raster of that name, with 1, 0, or a blank for unknown.</source>
<translation>Sus nombres, separados por punto y coma. Cada una necesita un campo o un ráster con ese nombre, con 1, 0 o un valor en blanco si se desconoce.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Species to predict</source>
<translation>Especies a predecir</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>By default, all that are not known. One that is also known is predicted from the others.</source>
<translation>Por defecto, todas las que no son conocidas. Una que también sea conocida se predice a partir de las demás.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Assemblage</source>
<translation>Combinación de especies</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>The chance of this combination is predicted too: Lim_tas=1; Lit_verr=0. Other species are free.</source>
<translation>También se predice la probabilidad de esta combinación: Lim_tas=1; Lit_verr=0. Las demás especies quedan libres.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Area to map</source>
<translation>Área a cartografiar</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>By default, all that the rasters cover.</source>
<translation>Por defecto, todo lo que cubren los rásteres.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Simulated communities</source>
<translation>Comunidades simuladas</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>How many for each site or cell, if that output is wanted.</source>
<translation>Cuántas por sitio o celda, si se pide esa salida.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Posterior draws to use</source>
<translation>Extracciones a posteriori a usar</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>By default, all that the model has. Fewer make a large map faster, and a little rougher.</source>
<translation>Por defecto, todas las del modelo. Con menos, un mapa grande es más rápido y algo menos preciso.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Predictions at the sites</source>
<translation>Predicciones en los sitios</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>The sites, with each probability and its 95% interval, the richness and the assemblage's chance.</source>
<translation>Los sitios, con cada probabilidad y su intervalo del 95%, la riqueza y la probabilidad de la combinación de especies.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Communities at the sites</source>
<translation>Comunidades en los sitios</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>A row for each site and simulation.</source>
<translation>Una fila por sitio y simulación.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Map of probabilities</source>
<translation>Mapa de probabilidades</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>A named band for each species.</source>
<translation>Una banda con nombre por especie.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Map of intervals</source>
<translation>Mapa de intervalos</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Two bands for each species: the ends of its 95% interval.</source>
<translation>Dos bandas por especie: los extremos de su intervalo del 95%.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Map of richness</source>
<translation>Mapa de riqueza</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>The mean number of the predicted species, and its standard deviation.</source>
<translation>El número medio de las especies predichas, y su desviación estándar.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Map of the assemblage</source>
<translation>Mapa de la combinación de especies</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Its probability.</source>
<translation>Su probabilidad.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Map of communities</source>
<translation>Mapa de comunidades</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>A band of 1 and 0 for each species of each simulation.</source>
<translation>Una banda de 1 y 0 por cada especie de cada simulación.</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>Give sites (INPUT), or predictor rasters to map (PREDICTORS).</source>
<translation>Indique sitios (INPUT), o rásteres de predictores para cartografiar (PREDICTORS).</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>A map of an assemblage needs its species (ASSEMBLAGE).</source>
<translation>El mapa de una combinación necesita sus especies (ASSEMBLAGE).</translation>
</message>
<message>
<location filename="../algorithms/communities/predictjoint.py" />
<source>No map is written ({names}), as sites are given. For maps, leave out INPUT.</source>
<translation>No se escribe ningún mapa ({names}), porque se indicaron sitios. Para obtener mapas, omita INPUT.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Make a public copy</source>
<translation>Crear una copia pública</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Builds a run's records, maps and report anew on a coarse grid, so that they can be published without giving a site away. It copies no file: there is no model, ledger, curve or outline.
Give the package of “Model a species”, or the folder of a batch.</source>
<translation>Rehace los registros, los mapas y el informe de una ejecución en una cuadrícula gruesa, para que puedan publicarse sin revelar ningún sitio. No copia ningún archivo: no hay modelo, bitácora, curva ni contorno.
Indique el paquete de «Modelar una especie», o la carpeta de un lote.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Folder of a run</source>
<translation>Carpeta de una ejecución</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>A package, or a batch.</source>
<translation>Un paquete o un lote.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>High: 0.1°</source>
<translation>Alta: 0.1°</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Extreme: 1°, and no records</source>
<translation>Extrema: 1°, y sin registros</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Medium: 0.01°</source>
<translation>Media: 0.01°</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Low: 0.001°</source>
<translation>Baja: 0.001°</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Sensitivity</source>
<translation>Sensibilidad</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>For every species that the table does not list.</source>
<translation>Para toda especie que no figure en la tabla.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Table of sensitivities</source>
<translation>Tabla de sensibilidades</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>With the columns “species” and “sensitivity”: extreme, high, medium or low.</source>
<translation>Con las columnas «species» y «sensitivity»: extreme (extrema), high (alta), medium (media) o low (baja).</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>The study area's outline is public</source>
<translation>El contorno del área de estudio es público</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Tick it for a border, such as a country's. Otherwise a map that was cut to an area, or whose edge follows the records, gets cells ten times as wide.</source>
<translation>Márquelo si es una frontera, como la de un país. Si no, un mapa recortado a un área, o cuyo borde sigue a los registros, tendrá celdas diez veces más anchas.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Cite GBIF's DOI and datasets</source>
<translation>Citar el DOI y los conjuntos de datos de GBIF</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>GBIF's terms ask for them, and they lead to the records as GBIF shows them. Without this, and always at extreme sensitivity, the copy names only GBIF and the licences.</source>
<translation>Las condiciones de GBIF los exigen, y llevan a los registros tal como GBIF los muestra. Sin esta opción, y siempre con sensibilidad extrema, la copia solo nombra a GBIF y las licencias.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Reason</source>
<translation>Motivo</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Why the places are withheld. It is published.</source>
<translation>Por qué se ocultan los lugares. Se publica.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Review date</source>
<translation>Fecha de revisión</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>When the sensitivity is to be judged again.</source>
<translation>Cuándo debe valorarse de nuevo la sensibilidad.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Public folder</source>
<translation>Carpeta pública</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>A new or empty folder, outside the run's.</source>
<translation>Una carpeta nueva o vacía, fuera de la de la ejecución.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>Species copied</source>
<translation>Especies copiadas</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>The public folder “{folder}” must be empty, and outside the run's folder.</source>
<translation>La carpeta pública «{folder}» debe estar vacía y fuera de la carpeta de la ejecución.</translation>
</message>
<message>
<location filename="../algorithms/conservation/publiccopy.py" />
<source>The table of sensitivities is empty, or has a row with no species.</source>
<translation>La tabla de sensibilidades está vacía, o tiene una fila sin especie.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Measure range change</source>
<translation>Medir el cambio de distribución</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Compares the present's map with those of scenarios, all at the present's threshold, and measures loss, stable and gain in true km², with no dispersal and with full dispersal. With the novelty maps, it gives the range of change that the data allow. Quote that range, and not one figure.
Scenarios whose names share a pathway and a period, such as ssp585 and 2041-2060, count as climate models of one future, and their agreement is mapped.</source>
<translation>Compara el mapa del presente con los de los escenarios, todos con el umbral del presente, y mide la pérdida, el área estable y la ganancia en km² reales, sin dispersión y con dispersión total. Con los mapas de novedad, da el intervalo de cambio que permiten los datos. Cite ese intervalo, y no una sola cifra.
Los escenarios cuyos nombres comparten trayectoria y periodo, como ssp585 y 2041-2060, cuentan como modelos climáticos de un mismo futuro, y se cartografía su concordancia.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Map of the present</source>
<translation>Mapa del presente</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>A suitability map.</source>
<translation>Un mapa de idoneidad.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Maps of the scenarios</source>
<translation>Mapas de los escenarios</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>From the same model, on the same scale.</source>
<translation>Del mismo modelo y en la misma escala.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>By default, the model's own threshold, which its map knows.</source>
<translation>Por defecto, el umbral del propio modelo, que consta en su mapa.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Change</source>
<translation>Cambio</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>A band for each scenario: 0 unsuitable, 1 loss, 2 stable, 3 gain, 4 gain out of reach.</source>
<translation>Una banda por escenario: 0 no idóneo, 1 pérdida, 2 estable, 3 ganancia, 4 ganancia fuera de alcance.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Agreement</source>
<translation>Concordancia</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>A band for each pathway and period: the share of its climate models that call a cell suitable.</source>
<translation>Una banda por trayectoria y periodo: la proporción de sus modelos climáticos que consideran idónea una celda.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>The areas of each scenario, and their mean for each pathway and period.</source>
<translation>Las áreas de cada escenario, y su media por trayectoria y periodo.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Least change in the first scenario, with no dispersal</source>
<translation>Cambio mínimo en el primer escenario, sin dispersión</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Most change in the first scenario, with full dispersal</source>
<translation>Cambio máximo en el primer escenario, con dispersión total</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Loss</source>
<translation>Pérdida</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Stable</source>
<translation>Estable</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Gain</source>
<translation>Ganancia</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>{label} in the first scenario (km²)</source>
<translation>{label} en el primer escenario (km²)</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Give a raster in “Map of the present” (INPUT).</source>
<translation>Indique un ráster en «Mapa del presente» (INPUT).</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>Give the model that made the map (MODEL), or a threshold value (VALUE).</source>
<translation>Indique el modelo que generó el mapa (MODEL), o un valor de umbral (VALUE).</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>There is no range of change. It needs habitat today, Nichecast's suitability maps on any scale but the cumulative one, and their novelty maps (NOVELTY).</source>
<translation>No hay intervalo de cambio. Hacen falta hábitat en el presente, mapas de idoneidad de Nichecast en cualquier escala salvo la acumulada, y sus mapas de novedad (NOVELTY).</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>The threshold is {value:.4g}.</source>
<translation>El umbral es {value:.4g}.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangechange.py" />
<source>“{name}” has no data on {area:,.1f} km² of today's habitat, which is neither loss nor stable.</source>
<translation>«{name}» no tiene datos en {area:,.1f} km² del hábitat actual, que no cuentan como pérdida ni como área estable.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Measure range size (EOO and AOO)</source>
<translation>Medir el tamaño de la distribución (EOO y AOO)</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Gives the Red List's extent of occurrence, which is the convex hull of the records, and area of occupancy, which counts their 2 × 2 km cells. Use records that have not been thinned.
Modelled habitat is neither figure. An area under a limit of criterion B gives no category by itself.</source>
<translation>Da la extensión de presencia de la Lista Roja, que es la envolvente convexa de los registros, y el área de ocupación, que cuenta sus celdas de 2 × 2 km. Use registros que no se hayan filtrado por distancia.
El hábitat modelado no es ninguna de las dos cifras. Un área inferior a un límite del criterio B no asigna una categoría por sí sola.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>By default, each species gets a row.</source>
<translation>Por defecto, cada especie tiene su fila.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>EOO and AOO</source>
<translation>EOO y AOO</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>A row for each species, with the grid of its AOO. The last columns give the figures with the records that were flagged as likely errors.</source>
<translation>Una fila por especie, con la cuadrícula de su AOO. Las últimas columnas dan las cifras con los registros señalados como errores probables.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Convex hulls</source>
<translation>Envolventes convexas</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Their corners are records, so do not publish those of a sensitive species.</source>
<translation>Sus vértices son registros, así que no publique las de una especie sensible.</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Extent of occurrence (km²), of a single species</source>
<translation>Extensión de presencia (km²), de una sola especie</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>Area of occupancy (km²), of a single species</source>
<translation>Área de ocupación (km²), de una sola especie</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>EOO (km²), with the flagged records</source>
<translation>EOO (km²), con los registros señalados</translation>
</message>
<message>
<location filename="../algorithms/conservation/rangesize.py" />
<source>AOO (km²), with the flagged records</source>
<translation>AOO (km²), con los registros señalados</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Map richness</source>
<translation>Cartografiar la riqueza</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Stacks the maps of many species. It leaves out those that a batch judged unusable, and says so.
A species counts as 0 outside its own map. The second band says how many were modelled at each cell.</source>
<translation>Apila los mapas de muchas especies. Omite los que un lote juzgó inutilizables, y lo indica.
Una especie cuenta como 0 fuera de su propio mapa. La segunda banda indica cuántas se modelaron en cada celda.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Folder of a batch</source>
<translation>Carpeta de un lote</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Give this, maps, or both.</source>
<translation>Indique esta carpeta, mapas o ambos.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Maps</source>
<translation>Mapas</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Suitability or habitat maps. Each band is a species.</source>
<translation>Mapas de idoneidad o de hábitat. Cada banda es una especie.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Summed suitability</source>
<translation>Suma de idoneidades</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Count of species with habitat</source>
<translation>Número de especies con hábitat</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Weighted by rarity</source>
<translation>Ponderada por rareza</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Method</source>
<translation>Método</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>By rarity, a cell gets the share of each species' habitat that it holds.</source>
<translation>Por rareza, cada celda recibe la proporción que contiene del hábitat de cada especie.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Scenario</source>
<translation>Escenario</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Which of the batch's scenarios to stack. By default, the present.</source>
<translation>Qué escenario del lote apilar. Por defecto, el presente.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Threshold value</source>
<translation>Valor del umbral</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>One threshold for all the maps. By default, each has its model's.</source>
<translation>Un solo umbral para todos los mapas. Por defecto, cada uno tiene el de su modelo.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Richness</source>
<translation>Riqueza</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>On the first map's cells, over all the maps.</source>
<translation>Con las celdas del primer mapa, y la extensión de todos.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Species stacked</source>
<translation>Especies apiladas</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Species left out as unusable</source>
<translation>Especies omitidas por inutilizables</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>The batch has no map of the scenario “{name}” in “{folder}”.</source>
<translation>El lote no tiene ningún mapa del escenario «{name}» en «{folder}».</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Left out, as judged unusable: {names}.</source>
<translation>Se omite, por juzgarse inutilizable: {names}.</translation>
</message>
<message>
<location filename="../algorithms/conservation/richness.py" />
<source>Stacked, but with too few records to test: {names}.</source>
<translation>Se apilan, pero con muy pocos registros para evaluarlas: {names}.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Choose sites to survey</source>
<translation>Elegir sitios a prospectar</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Picks the highest cells of a map, spaced apart and away from the known records.
Give a suitability map to find the species, or a map of the members' spread to improve the model.</source>
<translation>Elige las celdas de mayor valor de un mapa, separadas entre sí y lejos de los registros conocidos.
Indique un mapa de idoneidad para encontrar la especie, o un mapa de la dispersión entre miembros para mejorar el modelo.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Map of suitability or spread</source>
<translation>Mapa de idoneidad o de dispersión entre modelos</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Higher cells are picked first.</source>
<translation>Se eligen primero las celdas de mayor valor.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Known records</source>
<translation>Registros conocidos</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Sites keep away from these, and from any surveyed absences among them.</source>
<translation>Los sitios se mantienen lejos de ellos, y de las ausencias comprobadas que incluyan.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Number of sites</source>
<translation>Número de sitios</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Fewer are returned if no more fit.</source>
<translation>Se devuelven menos si no caben más.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Least distance between sites (km)</source>
<translation>Distancia mínima entre sitios (km)</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>On the ground.</source>
<translation>Sobre el terreno.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Least distance from a record (km)</source>
<translation>Distancia mínima a un registro (km)</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Area to search</source>
<translation>Área de búsqueda</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>By default, all of the map that is within reach of its records.</source>
<translation>Por defecto, toda la parte del mapa que está al alcance de sus registros.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>By default, the sites keep away from all.</source>
<translation>Por defecto, los sitios se mantienen lejos de todas.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Ranked, at the centres of their cells.</source>
<translation>Por orden de prioridad, en el centro de sus celdas.</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Sites found</source>
<translation>Sitios encontrados</translation>
</message>
<message>
<location filename="../algorithms/conservation/surveysites.py" />
<source>Give a raster in “Map of suitability or spread” (INPUT).</source>
<translation>Indique un ráster en «Mapa de idoneidad o de dispersión entre modelos» (INPUT).</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>Measure habitat by zone</source>
<translation>Medir el hábitat por zona</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>Gives the km² and the share of each class of a habitat or change map in each zone. A cell on a zone's edge counts by the part that is inside.
Land that was not modelled has a row of its own, and so has land where the model extrapolates, if you give the novelty maps.</source>
<translation>Da los km² y la proporción de cada clase de un mapa de hábitat o de cambio en cada zona. Una celda en el borde de una zona cuenta por la parte que queda dentro.
El terreno no modelado tiene su propia fila, y también aquel donde el modelo extrapola, si indica los mapas de condiciones no análogas.</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>Maps of classes</source>
<translation>Mapas de clases</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>From “Classify habitat by a threshold” or “Measure range change”, or any map of whole class codes, such as land cover. A map can have up to {most:,} classes.</source>
<translation>De «Clasificar el hábitat con un umbral» o «Medir el cambio de distribución», o cualquier mapa de códigos de clase enteros, como la cobertura del suelo. Un mapa puede tener hasta {most:,} clases.</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>Habitat by zone</source>
<translation>Hábitat por zona</translation>
</message>
<message>
<location filename="../algorithms/conservation/zonalhabitat.py" />
<source>A row for each map, zone and class.</source>
<translation>Una fila por mapa, zona y clase.</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Bioclimatic variables</source>
<translation>Variables bioclimáticas</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Makes the 19 bioclimatic variables, bio1 to bio19, from monthly temperature and precipitation. They are in °C and mm, as in WorldClim 2.
Pick the layers in any order: the months are read from their names, such as tmin_1, tmin_01 or tmin_jan. The log says which order and units were found.</source>
<translation>Crea las 19 variables bioclimáticas, de bio1 a bio19, a partir de la temperatura y la precipitación mensuales. Se expresan en °C y mm, como en WorldClim 2.
Elija las capas en cualquier orden: los meses se leen de sus nombres, como tmin_1, tmin_01 o tmin_ene. El registro indica el orden y las unidades que se encontraron.</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>12 rasters with the month in their names, or one raster with 12 bands. Bands without names must run from January to December.</source>
<translation>12 rásteres con el mes en su nombre, o un ráster con 12 bandas. Las bandas sin nombre deben ir de enero a diciembre.</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Monthly minimum temperature</source>
<translation>Temperatura mínima mensual</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Monthly maximum temperature</source>
<translation>Temperatura máxima mensual</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Monthly precipitation</source>
<translation>Precipitación mensual</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Units of temperature</source>
<translation>Unidades de temperatura</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Units of precipitation</source>
<translation>Unidades de precipitación</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>Detect</source>
<translation>Detectar</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>The units of the values as QGIS shows them. By default, they are taken from the files, or else from the values.</source>
<translation>Las unidades de los valores tal como los muestra QGIS. Por defecto, se toman de los archivos o, si no, de los valores.</translation>
</message>
<message>
<location filename="../algorithms/derive/bioclim.py" />
<source>19 named bands. It can be given as the predictors of any tool.</source>
<translation>19 bandas con nombre. Sirve como predictores en cualquier herramienta.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Shares of land cover</source>
<translation>Proporciones de cobertura del suelo</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Turns a map of classes into one predictor for each class: its share of each cell, or of a circle around the cell. The map is a raster of codes, or polygons with a class field. It can have up to {most} classes.
A share is of the area that has data, so the sea and the edge of the map do not lower it. Land outside the grid counts if it is within the radius.</source>
<translation>Convierte un mapa de clases en un predictor por clase: su proporción en cada celda, o en un círculo alrededor de la celda. El mapa es un ráster de códigos, o polígonos con un campo de clase. Puede tener hasta {most} clases.
La proporción se refiere al área con datos, de modo que el mar y el borde del mapa no la reducen. El terreno fuera de la cuadrícula cuenta si está dentro del radio.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Classes (raster or polygons)</source>
<translation>Clases (ráster o polígonos)</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>A raster of class codes, or polygons. It may be much finer than the grid.</source>
<translation>Un ráster de códigos de clase, o polígonos. Puede ser mucho más fino que la cuadrícula.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Class field, for polygons</source>
<translation>Campo de clase, para polígonos</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Words or codes. By default, the only field, or one named “class” or the like.</source>
<translation>Palabras o códigos. Por defecto, el único campo, o uno llamado “class” o similar.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Grid</source>
<translation>Cuadrícula</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>A raster whose cells, extent and CRS are used. By default, the raster of classes. Polygons need one.</source>
<translation>Un ráster del que se usan las celdas, la extensión y el SRC. Por defecto, el ráster de clases. Los polígonos necesitan uno.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Radius (km)</source>
<translation>Radio (km)</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Around the centre of each cell. If it is not set, the share is of the cell itself.</source>
<translation>Alrededor del centro de cada celda. Si no se indica, la proporción es la de la propia celda.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Decide by whether the polygons touch</source>
<translation>Decidir según si los polígonos se tocan</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>No data, like the sea</source>
<translation>Sin datos, como el mar</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Land of no class</source>
<translation>Terreno sin clase</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Gaps between polygons</source>
<translation>Huecos entre polígonos</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Polygons that border on each other are a map of all the land, so gaps have no data. Between separate patches, gaps are land wherever the grid has data.</source>
<translation>Los polígonos que lindan entre sí son un mapa de todo el terreno, así que los huecos no tienen datos. Entre parches separados, los huecos son terreno allí donde la cuadrícula tiene datos.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Shares</source>
<translation>Proporciones</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>A band for each class, in the order of the codes, from 0 to 1.</source>
<translation>Una banda por clase, en el orden de los códigos, de 0 a 1.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>The bands are {names}.</source>
<translation>Las bandas son {names}.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Give a raster in “Grid” (GRID).</source>
<translation>Indique un ráster en «Cuadrícula» (GRID).</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>Choose the field of “{layer}” that has the classes (FIELD). It has {fields}.</source>
<translation>Elija el campo de “{layer}” que tiene las clases (FIELD). Tiene {fields}.</translation>
</message>
<message>
<location filename="../algorithms/derive/covershares.py" />
<source>The classes are in the field “{field}”.</source>
<translation>Las clases están en el campo “{field}”.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Distance to features</source>
<translation>Distancia a objetos</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Maps the true distance from each cell to the nearest point, line or polygon, such as a village, a road or a lake. Features outside the grid count too.
It can also map their density within a radius: points per km², km of line per km², or the share that polygons cover. Where the grid has no data, as in the sea, neither the area nor the features count for the density.</source>
<translation>Calcula la distancia real de cada celda al punto, la línea o el polígono más cercano, como un pueblo, una carretera o un lago. También cuentan los objetos fuera de la cuadrícula.
Puede calcular además su densidad dentro de un radio: puntos por km², km de línea por km², o la proporción que cubren los polígonos. Donde la cuadrícula no tiene datos, como en el mar, ni el área ni los objetos cuentan para la densidad.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Points, lines or polygons</source>
<translation>Puntos, líneas o polígonos</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>In any CRS. Select or filter them to use only some, such as the main roads.</source>
<translation>En cualquier SRC. Selecciónelos o fíltrelos para usar solo algunos, como las carreteras principales.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>A raster whose cells, extent and CRS are used.</source>
<translation>Un ráster del que se usan las celdas, la extensión y el SRC.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Radius of the density (km)</source>
<translation>Radio de la densidad (km)</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>If it is not set, the density is that in the cell itself.</source>
<translation>Si no se indica, la densidad es la de la propia celda.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Distance</source>
<translation>Distancia</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Metres from the centre of each cell. Inside a polygon, it is 0.</source>
<translation>Metros desde el centro de cada celda. Dentro de un polígono es 0.</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>Density</source>
<translation>Densidad</translation>
</message>
<message>
<location filename="../algorithms/derive/distanceto.py" />
<source>A band for each kind of feature. It is always made if a radius is set.</source>
<translation>Una banda por cada tipo de objeto. Siempre se crea si se indica un radio.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Get predictors</source>
<translation>Obtener predictores</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Downloads climate, elevation or land cover for an area, checks it, and writes it as “Model a species” takes it. For future climates, name climate models, pathways or periods.
The log gives the licence and the size before the download starts. WorldClim is for non-commercial use only.
Downloads are kept, so a second run fetches only what is new. The servers can see which files and parts you ask for, and so roughly where the area is.</source>
<translation>Descarga clima, elevación o cobertura del suelo para un área, los comprueba y los escribe tal como los toma «Modelar una especie». Para climas futuros, indique modelos climáticos, trayectorias o periodos.
El registro de ejecución da la licencia y el tamaño antes de que empiece la descarga. WorldClim es solo para uso no comercial.
Las descargas se conservan, así que una segunda ejecución obtiene solo lo nuevo. Los servidores pueden ver qué archivos y partes pide, y por tanto dónde está aproximadamente el área.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Area</source>
<translation>Área</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Polygons in any CRS. The rasters cover the box around them. A script may also give an extent, as west,east,south,north [EPSG:4326].</source>
<translation>Polígonos en cualquier SRC. Los rásteres cubren el rectángulo que los rodea. Un script también puede dar una extensión, como oeste,este,sur,norte [EPSG:4326].</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Climate: WorldClim 2.1, not for commercial use</source>
<translation>Clima: WorldClim 2.1, no para uso comercial</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Climate: CHELSA 2.1</source>
<translation>Clima: CHELSA 2.1</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Elevation: Copernicus DEM</source>
<translation>Elevación: Copernicus DEM</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Land cover: ESA WorldCover 2021</source>
<translation>Cobertura del suelo: ESA WorldCover 2021</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Source</source>
<translation>Fuente</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Take the present and the scenarios from one source: their baselines differ.</source>
<translation>Tome el presente y los escenarios de una misma fuente: sus periodos de referencia difieren.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Variables</source>
<translation>Variables</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Such as bio1, bio12, elevation, landcover. By default, bio1 to bio19 for climate. WorldClim also has the monthly tmin, tmax and prec. Elevation and land cover can be added to any source.</source>
<translation>Por ejemplo, bio1, bio12, elevation, landcover. Por defecto, de bio1 a bio19 para el clima. WorldClim también tiene las mensuales tmin, tmax y prec. La elevación y la cobertura del suelo se pueden añadir a cualquier fuente.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>By the size of the area</source>
<translation>Según el tamaño del área</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>10 minutes, about 19 km</source>
<translation>10 minutos, unos 19 km</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>5 minutes, about 9 km</source>
<translation>5 minutos, unos 9 km</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>2.5 minutes, about 5 km</source>
<translation>2.5 minutos, unos 5 km</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>30 seconds, about 1 km</source>
<translation>30 segundos, cerca de 1 km</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>90 metres: elevation and land cover</source>
<translation>90 metros: elevación y cobertura del suelo</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>30 metres: elevation and land cover</source>
<translation>30 metros: elevación y cobertura del suelo</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>10 metres: land cover</source>
<translation>10 metros: cobertura del suelo</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Resolution</source>
<translation>Resolución</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>A cell that is coarser than the source takes its mean, or its commonest class.</source>
<translation>Una celda más gruesa que la fuente toma su media o su clase más común.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Climate models</source>
<translation>Modelos climáticos</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Such as MIROC6, MRI-ESM2-0. If you give only pathways or periods: IPSL-CM6A-LR, MPI-ESM1-2-HR and MRI-ESM2-0.</source>
<translation>Por ejemplo, MIROC6, MRI-ESM2-0. Si solo da trayectorias o periodos: IPSL-CM6A-LR, MPI-ESM1-2-HR y MRI-ESM2-0.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Pathways</source>
<translation>Trayectorias</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Any of ssp126, ssp370 and ssp585, and for WorldClim ssp245. By default, ssp370.</source>
<translation>Cualquiera de ssp126, ssp370 y ssp585, y ssp245 para WorldClim. Por defecto, ssp370.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Periods</source>
<translation>Periodos</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>WorldClim has 2021-2040, 2041-2060, 2061-2080 and 2081-2100. CHELSA has 2011-2040, 2041-2070 and 2071-2100. By default, the one that starts in 2041.</source>
<translation>WorldClim tiene 2021-2040, 2041-2060, 2061-2080 y 2081-2100. CHELSA tiene 2011-2040, 2041-2070 y 2071-2100. Por defecto, el que empieza en 2041.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Only state the size and the licence</source>
<translation>Indicar solo el tamaño y la licencia</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Reads only the files' headers, and writes nothing.</source>
<translation>Lee solo las cabeceras de los archivos y no escribe nada.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Folder</source>
<translation>Carpeta</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>It gets the folders “present” and “scenarios”, and the citation.</source>
<translation>Recibe las carpetas «present» y «scenarios», y la cita.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Predictor rasters</source>
<translation>Rásteres de predictores</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Folder of scenarios</source>
<translation>Carpeta de escenarios</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Size of the download (MB)</source>
<translation>Tamaño de la descarga (MB)</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Margin (km)</source>
<translation>Margen (km)</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Land around the area, for background and for windows. By default, a tenth of the area's longer side, and at most 50 km.</source>
<translation>Terreno alrededor del área, para el fondo y las ventanas. Por defecto, una décima parte del lado más largo del área, y 50 km como máximo.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Clip to the polygons</source>
<translation>Recortar a los polígonos</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Turn this on if the records were sought only inside the area.</source>
<translation>Actívelo si los registros se buscaron solo dentro del área.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Mask the sea</source>
<translation>Enmascarar el mar</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>For CHELSA and WorldCover, the coast is that of QGIS's map of the world, which lacks the smallest islands. WorldClim never has data at sea.</source>
<translation>Para CHELSA y WorldCover, la costa es la del mapa del mundo de QGIS, que carece de las islas más pequeñas. WorldClim nunca tiene datos en el mar.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Largest download (MB)</source>
<translation>Descarga máxima (MB)</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>A larger download is refused before it starts.</source>
<translation>Una descarga mayor se rechaza antes de empezar.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Add the present's layers to the project</source>
<translation>Añadir al proyecto las capas del presente</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>They can then be picked in “Model a species”.</source>
<translation>Así se pueden elegir en «Modelar una especie».</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Server</source>
<translation>Servidor</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>A mirror, or the new address of an archive that has moved.</source>
<translation>Un espejo, o la nueva dirección de un repositorio que se ha trasladado.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>“{folder}” already holds other rasters or scenarios. Choose an empty folder.</source>
<translation>«{folder}» ya contiene otros rásteres o escenarios. Elija una carpeta vacía.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Layers: {count}, of {columns:,} × {rows:,} cells at the resolution {resolution}.</source>
<translation>Capas: {count}, de {columns:,} × {rows:,} celdas con la resolución {resolution}.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>Scenarios: {names}.</source>
<translation>Escenarios: {names}.</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>To download: {size:,.1f} MB. Downloads are kept in “{folder}”.</source>
<translation>Por descargar: {size:,.1f} MB. Las descargas se conservan en «{folder}».</translation>
</message>
<message>
<location filename="../algorithms/derive/getpredictors.py" />
<source>The download is {size:,.1f} MB, and the limit is {limit:,.0f} MB. Choose fewer layers or a coarser resolution, or raise “Largest download” (LIMIT_MB).</source>
<translation>La descarga ocupa {size:,.1f} MB y el límite es de {limit:,.0f} MB. Elija menos capas o una resolución más gruesa, o aumente «Descarga máxima» (LIMIT_MB).</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Get records from GBIF</source>
<translation>Obtener registros de GBIF</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Gets a species' records from GBIF, ready for “Model a species”. The log shows what the name matched. The citation and licences stay with the records.
Without an account it gets up to 100,000 records, and they have no DOI. With a free GBIF account it orders a download, which has one.
It sends GBIF the names, the years and a coarse outline of the area.</source>
<translation>Obtiene de GBIF los registros de una especie, listos para «Modelar una especie». El registro de ejecución muestra con qué coincidió el nombre. La cita y las licencias acompañan a los registros.
Sin cuenta obtiene hasta 100 000 registros, que no tienen DOI. Con una cuenta gratuita de GBIF solicita una descarga, que sí lo tiene.
Envía a GBIF los nombres, los años y un contorno aproximado del área.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Species</source>
<translation>Especie</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>The scientific name of a species or subspecies, such as Bradypus variegatus.</source>
<translation>El nombre científico de una especie o subespecie, como Bradypus variegatus.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Only records in these polygons are kept. By default: the whole world. A script may also give an extent, as west,east,south,north [EPSG:4326].</source>
<translation>Solo se conservan los registros dentro de estos polígonos. Por defecto: todo el mundo. Un script también puede dar una extensión, como oeste,este,sur,norte [EPSG:4326].</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>First year</source>
<translation>Primer año</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Earlier records, and those with no year, are left out.</source>
<translation>Se omiten los registros anteriores y los que no tienen año.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Last year</source>
<translation>Último año</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Later records, and those with no year, are left out.</source>
<translation>Se omiten los registros posteriores y los que no tienen año.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Target group</source>
<translation>Grupo objetivo</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>A higher taxon that people search for in the same way, such as Mammalia. Its records show where they searched. Give genus, family, order or class for the species' own.</source>
<translation>Un taxón superior que se busca de la misma manera, como Mammalia. Sus registros muestran dónde se buscó. Escriba genus, family, order o class para usar el de la propia especie.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>GBIF account</source>
<translation>Cuenta de GBIF</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Your user name and password at GBIF.org, kept in QGIS's authentication store as “Basic authentication”. With it, the records come as a download with a DOI.</source>
<translation>Su nombre de usuario y contraseña de GBIF.org, guardados en el almacén de autenticación de QGIS como «Autenticación básica». Con ella, los registros llegan como una descarga con DOI.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>The root of GBIF's API, without /v1. Set it only if the service has moved.</source>
<translation>La raíz de la API de GBIF, sin /v1. Indíquela solo si el servicio cambió de dirección.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Records</source>
<translation>Registros</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>The records, with the columns that the checks read, the licence and the source.</source>
<translation>Los registros, con las columnas que leen las comprobaciones, la licencia y la fuente.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Target-group records</source>
<translation>Registros del grupo objetivo</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>The records of the target group, in the same area and years.</source>
<translation>Los registros del grupo objetivo, en la misma área y los mismos años.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Citation</source>
<translation>Cita</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Text files (*.txt)</source>
<translation>Archivos de texto (*.txt)</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>How to cite the records, their licences, and their counts by dataset.</source>
<translation>Cómo citar los registros, sus licencias y su número por conjunto de datos.</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Records found</source>
<translation>Registros encontrados</translation>
</message>
<message>
<location filename="../algorithms/derive/getrecords.py" />
<source>Target-group records need a taxon in “Target group” (TARGET_TAXON).</source>
<translation>Los registros del grupo objetivo necesitan un taxón en «Grupo objetivo» (TARGET_TAXON).</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Terrain predictors</source>
<translation>Predictores del terreno</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Makes five predictors from an elevation model, in any CRS:
slope, in degrees.
northness and eastness, from -1 to 1. A slope that faces true north has a northness of 1, and flat ground has 0.
ruggedness: the mean difference in height from the eight cells around, in metres.
position: the height above those cells, in metres. Ridges are positive, and valleys negative.</source>
<translation>Crea cinco predictores a partir de un modelo de elevación, en cualquier SRC:
slope: la pendiente, en grados.
northness y eastness: la orientación al norte y al este, de -1 a 1. Una ladera que mira al norte verdadero tiene un northness de 1, y el terreno llano tiene 0.
ruggedness: la diferencia media de altura con las ocho celdas vecinas, en metros.
position: la altura sobre esas celdas, en metros. Las crestas son positivas, y los valles, negativos.</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Elevation</source>
<translation>Elevación</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Heights in metres, unless the file declares another unit. Give the finest one that you have, because coarse cells make slopes look gentle.</source>
<translation>Alturas en metros, salvo que el archivo declare otra unidad. Use el más fino que tenga, porque las celdas gruesas suavizan las pendientes.</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Terrain</source>
<translation>Terreno</translation>
</message>
<message>
<location filename="../algorithms/derive/terrain.py" />
<source>Five named bands. It can be given as the predictors of any tool.</source>
<translation>Cinco bandas con nombre. Sirve como predictores en cualquier herramienta.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>Compare models</source>
<translation>Comparar modelos</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>Sets models side by side on the same samples, with a paired interval for each difference in AUC.
If all the models were fitted on these samples, it cross-validates them on the same folds, and tests those that are nested. Otherwise it takes the samples as independent data, and scores the models as they are.</source>
<translation>Compara modelos con las mismas muestras, con un intervalo pareado para cada diferencia de AUC.
Si todos los modelos se ajustaron con estas muestras, los somete a validación cruzada con las mismas particiones, y contrasta los que están anidados. Si no, toma las muestras como datos independientes y evalúa los modelos tal como están.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>The models' own samples, or independent ones with all their predictors.</source>
<translation>Las muestras de los propios modelos, u otras independientes con todos sus predictores.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>Scores of the models</source>
<translation>Métricas de los modelos</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>A row for each model.</source>
<translation>Una fila por modelo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>Table of pairs</source>
<translation>Tabla de pares</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>A row for each pair of models, with its difference in AUC and its nested test.</source>
<translation>Una fila por par de modelos, con su diferencia de AUC y su prueba de modelos anidados.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>Both tables, with the finding and a chart.</source>
<translation>Ambas tablas, con la conclusión y un gráfico.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>The second model's AUC less the first's</source>
<translation>El AUC del segundo modelo menos el del primero</translation>
</message>
<message>
<location filename="../algorithms/evaluate/comparemodels.py" />
<source>p of their nested χ² test</source>
<translation>p de su prueba χ² de modelos anidados</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>Cross-validate a model</source>
<translation>Validación cruzada de un modelo</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>Fits the model again without each fold of the samples, in just the way that it was made, and scores it on that fold.
It uses the samples' column “fold” if they have one. Otherwise it chooses by sample size, spatially where there are coordinates, and says how.</source>
<translation>Vuelve a ajustar el modelo sin cada partición de las muestras, tal como se creó, y lo evalúa con esa partición.
Usa la columna «fold» de las muestras, si existe. Si no, elige las particiones según el tamaño de muestra, espaciales cuando hay coordenadas, e indica cómo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>Cross-validation</source>
<translation>Validación cruzada</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>The scores of each fold, and then the pooled ones with their 95% interval.</source>
<translation>Las métricas de cada partición, y luego las combinadas con su intervalo del 95%.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>The finding, the scores, and the ROC and P/E curves.</source>
<translation>La conclusión, las métricas y las curvas ROC y P/E.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>Model with fold models</source>
<translation>Modelo con los modelos de las particiones</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>It predicts just as the input does, and can also map their spread.</source>
<translation>Predice igual que el de entrada, y además puede cartografiar la dispersión entre ellos.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/crossvalidate.py" />
<source>Test AUC</source>
<translation>AUC de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Test on independent data</source>
<translation>Probar con datos independientes</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Scores predictions against records or a presence/absence survey that played no part in them.
Give the test records with any suitability raster, or with a model and its predictor rasters. Or give a model and a samples table that already holds the predictors.</source>
<translation>Evalúa predicciones frente a registros o a un inventario de presencia/ausencia que no intervinieron en ellas.
Indique los registros de prueba con cualquier ráster de idoneidad, o con un modelo y sus rásteres de predictores. O indique un modelo y una tabla de muestras que ya contenga los predictores.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Test records or survey</source>
<translation>Registros o inventario de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Independent presences, or a survey with a column such as “presence” of 1 and 0.</source>
<translation>Presencias independientes, o un inventario con una columna de 1 y 0, como «presence».</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Suitability map</source>
<translation>Mapa de idoneidad</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Any raster in which higher means more suitable.</source>
<translation>Cualquier ráster en el que un valor mayor signifique más idóneo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>The model's own samples</source>
<translation>Muestras propias del modelo</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>The samples that the model was fitted on. They show whether the test is independent, which a good finding needs.</source>
<translation>Las muestras con las que se ajustó el modelo. Indican si la prueba es independiente, lo cual es necesario para una conclusión favorable.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Background for the Boyce index</source>
<translation>Fondo para el índice de Boyce</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>With a model: samples whose background cells show which conditions are available. The Boyce index needs them if the 0s of SAMPLES are pseudo-absences.</source>
<translation>Con un modelo: muestras cuyas celdas de fondo indican qué condiciones están disponibles. El índice de Boyce las necesita si los 0 de SAMPLES son pseudoausencias.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>maximum test TSS</source>
<translation>máximo TSS de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>maximum test kappa</source>
<translation>máximo kappa de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>By default, the model's own threshold, or without a model the maximum test TSS. Under a test rule, each fifth of the sites is judged at the threshold of the other four.</source>
<translation>Por defecto, el umbral del propio modelo o, sin modelo, el máximo TSS de prueba. Con una regla de prueba, cada quinta parte de los sitios se juzga con el umbral de las otras cuatro.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Study area</source>
<translation>Área de estudio</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Where to test. By default, the whole map, or for predictors a box around the records.</source>
<translation>Dónde probar. Por defecto, todo el mapa o, con predictores, un rectángulo en torno a los registros.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Scores</source>
<translation>Métricas</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Each score with its 95% interval, the threshold and the confusion matrix.</source>
<translation>Cada métrica con su intervalo del 95%, el umbral y la matriz de confusión.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>The scores, with the ROC and P/E curves. A survey adds a calibration plot.</source>
<translation>Las métricas, con las curvas ROC y P/E. Con un inventario se añade un gráfico de calibración.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Threshold</source>
<translation>Umbral</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Background samples (LANDSCAPE) need a model (MODEL).</source>
<translation>Las muestras de fondo (LANDSCAPE) necesitan un modelo (MODEL).</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>the given value</source>
<translation>el valor indicado</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Test data</source>
<translation>Datos de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Versions</source>
<translation>Versiones</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>The model's own samples (TRAINING) need the model (MODEL) with its rasters (PREDICTORS) or with test samples (SAMPLES), instead of a map.</source>
<translation>Las muestras propias del modelo (TRAINING) requieren el modelo (MODEL) con sus rásteres (PREDICTORS) o con muestras de prueba (SAMPLES), en lugar de un mapa.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/evaluate.py" />
<source>Give one of these: test records (OCCURRENCES) with a map (INPUT); test records with a model and its rasters (MODEL, PREDICTORS); or a model with samples (MODEL, SAMPLES).</source>
<translation>Indique una de estas opciones: registros de prueba (OCCURRENCES) con un mapa (INPUT); registros de prueba con un modelo y sus rásteres (MODEL, PREDICTORS); o un modelo con muestras (MODEL, SAMPLES).</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>Measure predictor importance</source>
<translation>Medir la importancia de los predictores</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>Measures how much a model leans on each predictor: by shuffling it, by its share of the gain, and by fitting again without it and with it alone.
Unlike Maxent's percent contribution, none of these depends on the path of an optimiser.</source>
<translation>Mide cuánto depende un modelo de cada predictor: permutándolo, por su parte de la ganancia, y volviendo a ajustar sin él y solo con él.
A diferencia del porcentaje de contribución de Maxent, ninguna de estas medidas depende de la trayectoria de un optimizador.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>Fit again without each predictor, and with it alone</source>
<translation>Volver a ajustar sin cada predictor, y solo con él</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>This takes most of the time: two cross-validations for each predictor.</source>
<translation>Es lo que más tarda: dos validaciones cruzadas por predictor.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>Predictor importance</source>
<translation>Importancia de los predictores</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>A row for each predictor, with every measure.</source>
<translation>Una fila por predictor, con todas las medidas.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>The same measures, with charts.</source>
<translation>Las mismas medidas, con gráficos.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/importance.py" />
<source>An imported model cannot be fitted again, so there is no jackknife.</source>
<translation>Un modelo importado no puede volver a ajustarse, así que no hay jackknife.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Test against null models</source>
<translation>Probar frente a modelos nulos</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Asks whether a model's test AUC could be chance. It fits and tests the same kind of model on many sets of fake records, and counts those that score as well.
Use it when records are few or clustered. Given a scenario, it also shows how much of the predicted change any records would have given.</source>
<translation>Comprueba si el AUC de prueba de un modelo podría deberse al azar. Ajusta y prueba el mismo tipo de modelo con muchos conjuntos de registros ficticios, y cuenta los que rinden igual de bien.
Úselo cuando los registros sean pocos o estén agrupados. Con un escenario, también muestra qué parte del cambio predicho se habría obtenido con registros cualesquiera.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Null models</source>
<translation>Modelos nulos</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>How many sets of fake records. The lowest possible p is 1 ÷ (this + 1).</source>
<translation>Cuántos conjuntos de registros ficticios. El menor p posible es 1 ÷ (este número + 1).</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Bias raster</source>
<translation>Ráster de sesgo</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Sampling effort, for the fakes to follow. Leave it out if the background was drawn by it.</source>
<translation>El esfuerzo de muestreo que seguirán los registros ficticios. Omítalo si el fondo se extrajo con él.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Records of species that are searched for in the same way, for the fakes to follow.</source>
<translation>Registros de especies que se buscan de la misma manera, para que los sigan los ficticios.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Keep the records' spatial pattern</source>
<translation>Mantener el patrón espacial de los registros</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Make the fakes as clustered as the records. Without this, clusters pass for a niche.</source>
<translation>Agrupa los registros ficticios tanto como los reales. Sin esto, los agrupamientos pasan por un nicho.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Rasters of the present</source>
<translation>Rásteres del presente</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>With a scenario: the predictors that the model was fitted on.</source>
<translation>Con un escenario: los predictores con los que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Rasters of a scenario</source>
<translation>Rásteres de un escenario</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>The predictors under other conditions, for the null distribution of change.</source>
<translation>Los predictores en otras condiciones, para la distribución nula del cambio.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Area of the change</source>
<translation>Área del cambio</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>By default, the box around the model's study area.</source>
<translation>Por defecto, el rectángulo que rodea el área de estudio del modelo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Scores of the null models</source>
<translation>Métricas de los modelos nulos</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>The scores of the real records, and of each set of fakes.</source>
<translation>Las métricas de los registros reales y de cada conjunto de ficticios.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>The finding, with histograms of the fakes' scores.</source>
<translation>La conclusión, con histogramas de las métricas de los registros ficticios.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>p of the test AUC</source>
<translation>p del AUC de prueba</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Effect size on the real test sets</source>
<translation>Tamaño del efecto en los conjuntos de prueba reales</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>the samples' background</source>
<translation>el fondo de las muestras</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>A change needs both the present's rasters (PREDICTORS) and a scenario's (SCENARIO).</source>
<translation>Un cambio necesita tanto los rásteres del presente (PREDICTORS) como los de un escenario (SCENARIO).</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>Give a bias raster or a target group: both correct for the same bias.</source>
<translation>Indique un ráster de sesgo o un grupo objetivo: ambos corrigen el mismo sesgo.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>the background, by the effort in “{name}”</source>
<translation>el fondo, según el esfuerzo de «{name}»</translation>
</message>
<message>
<location filename="../algorithms/evaluate/nullmodels.py" />
<source>the background nearest to the sites of “{name}”</source>
<translation>el fondo más cercano a los sitios de «{name}»</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Draw response curves</source>
<translation>Dibujar curvas de respuesta</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Charts how the prediction changes along each predictor. A marginal curve holds the other predictors at their typical values among the records.
Given the samples, it also fits and draws a model of each predictor alone. The rugs show where the data lie: trust a curve only there.</source>
<translation>Representa cómo cambia la predicción a lo largo de cada predictor. Una curva marginal mantiene los demás predictores en sus valores típicos entre los registros.
Con las muestras, también ajusta y dibuja un modelo de cada predictor por sí solo. Las marcas junto a los ejes muestran dónde hay datos: confíe en una curva solo ahí.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>The samples that the model was fitted on. They add the single-predictor curves.</source>
<translation>Las muestras con las que se ajustó el modelo. Añaden las curvas de un solo predictor.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Species of a joint model</source>
<translation>Especies de un modelo conjunto</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Their names, parted by semicolons. By default the chart has the {count} commonest, and the table all.</source>
<translation>Sus nombres, separados por punto y coma. Por defecto, el gráfico muestra las {count} más comunes, y la tabla, todas.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Response curves</source>
<translation>Curvas de respuesta</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>One PNG or SVG file, with a panel for each predictor.</source>
<translation>Un archivo PNG o SVG, con un panel por predictor.</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>Curve values</source>
<translation>Valores de las curvas</translation>
</message>
<message>
<location filename="../algorithms/evaluate/responsecurves.py" />
<source>The numbers behind the chart, with a row for each point of each curve.</source>
<translation>Los números del gráfico, con una fila por cada punto de cada curva.</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>Export a model for Maxent</source>
<translation>Exportar un modelo para Maxent</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>Writes a model as a .lambdas file, from which the Maxent program predicts the same values.
Maxent has no form for trees, which the default ensemble has. Fit the model to export with the method “blend” or “maxent”.</source>
<translation>Escribe un modelo como archivo .lambdas, con el que el programa Maxent predice los mismos valores.
Maxent no puede representar árboles, y el ensamble predeterminado los tiene. Ajuste el modelo que va a exportar con el método «blend» o «maxent».</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>Maxent model</source>
<translation>Modelo de Maxent</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>Maxent models (*.lambdas)</source>
<translation>Modelos de Maxent (*.lambdas)</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>Maxent finds its layers by the predictors' names.</source>
<translation>Maxent encuentra sus capas por los nombres de los predictores.</translation>
</message>
<message>
<location filename="../algorithms/exchange/exportmaxent.py" />
<source>The model “{name}” has trees, so it is not a sum of terms, and Maxent has no form for it. Fit it again with KIND = blend in “Fit an ensemble”, or with METHOD = blend in “Model a species” or a batch. Before 0.4.0, that was the default.</source>
<translation>El modelo «{name}» tiene árboles, así que no es una suma de términos y Maxent no puede representarlo. Ajústelo de nuevo con KIND = blend en «Ajustar un ensamble», o con METHOD = blend en «Modelar una especie» o en un lote. Antes de 0.4.0, ese era el valor predeterminado.</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>Import a Maxent model</source>
<translation>Importar un modelo de Maxent</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>Reads a .lambdas file of the Maxent program as a model that can be mapped and tested here.
That file lacks the training data. Give them too, and the model also gets thresholds, the cumulative scale, response curves and novelty maps. It cannot be cross-validated.</source>
<translation>Lee un archivo .lambdas del programa Maxent como un modelo que puede cartografiarse y probarse aquí.
Ese archivo carece de los datos de entrenamiento. Si también los indica, el modelo tendrá además umbrales, la escala acumulada, curvas de respuesta y mapas de condiciones no análogas. No admite validación cruzada.</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>Maxent models (*.lambdas);;All files (*)</source>
<translation>Modelos de Maxent (*.lambdas);;Todos los archivos (*)</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>The file species.lambdas in Maxent's output folder.</source>
<translation>El archivo especie.lambdas de la carpeta de salida de Maxent.</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>The data that Maxent fitted it on: a samples table, or the SWD file of records.</source>
<translation>Los datos con los que Maxent lo ajustó: una tabla de muestras, o el archivo SWD de registros.</translation>
</message>
<message>
<location filename="../algorithms/exchange/importmaxent.py" />
<source>“{path}” does not exist, or is too large to be a .lambdas file.</source>
<translation>«{path}» no existe, o es demasiado grande para ser un archivo .lambdas.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Find how many records are enough</source>
<translation>Averiguar cuántos registros bastan</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Draws records of a virtual species again and again, at several sample sizes, and models each set with several methods.
The truth is known, so it charts how good the maps really are beside how good cross-validation says they are. The defaults take half a minute.</source>
<translation>Extrae registros de una especie virtual una y otra vez, con varios tamaños de muestra, y modela cada conjunto con varios métodos.
Como se conoce la verdad, representa la calidad real de los mapas junto a la que les atribuye la validación cruzada. Con los valores por defecto tarda medio minuto.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Sample sizes</source>
<translation>Tamaños de muestra</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Numbers of records, parted by commas.</source>
<translation>Números de registros, separados por comas.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Methods</source>
<translation>Métodos</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Any of {names}, parted by commas.</source>
<translation>Cualesquiera de {names}, separados por comas.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Repeats</source>
<translation>Repeticiones</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>How many sets of records to draw at each size.</source>
<translation>Cuántos conjuntos de registros extraer de cada tamaño.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Spatial folds are what the other tools use. Random splits are those of most papers.</source>
<translation>Las demás herramientas usan particiones espaciales. La mayoría de los artículos usan divisiones aleatorias.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>True and estimated accuracy</source>
<translation>Exactitud verdadera y estimada</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>A row for each model, with its true and estimated scores.</source>
<translation>Una fila por modelo, con sus métricas verdaderas y estimadas.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>The finding, and charts of accuracy against sample size.</source>
<translation>La conclusión, y gráficos de la exactitud frente al tamaño de muestra.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Fewest records that were enough</source>
<translation>Menor número de registros que bastó</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>“Sample sizes” (SIZES) must be whole numbers, as in 10,20,40.</source>
<translation>«Tamaños de muestra» (SIZES) debe contener números enteros, como 10,20,40.</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Responses</source>
<translation>Respuestas</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Predictors</source>
<translation>Predictores</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>none</source>
<translation>ninguno</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Error of position (m)</source>
<translation>Error de posición (m)</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Misidentified (%)</source>
<translation>Mal identificados (%)</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Seed</source>
<translation>Semilla</translation>
</message>
<message>
<location filename="../algorithms/exchange/sampleexperiment.py" />
<source>Ten random splits, each testing 30%</source>
<translation>Diez divisiones aleatorias, cada una con un 30% de prueba</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Make a virtual species</source>
<translation>Crear una especie virtual</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Invents a species with known responses to your rasters, and draws records of it, with whatever sampling bias, error of position and misidentification you choose.
Model those records and compare the map with the true one, to see what a method can do in your region.</source>
<translation>Inventa una especie con respuestas conocidas a sus rásteres, y extrae registros de ella con el sesgo de muestreo, el error de posición y los errores de identificación que usted elija.
Modele esos registros y compare el mapa con el verdadero, para ver qué puede lograr un método en su región.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Number of records</source>
<translation>Número de registros</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Several may fall in one cell.</source>
<translation>Varios pueden caer en una misma celda.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Sites of the survey</source>
<translation>Sitios del inventario</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>How many random cells the survey visits.</source>
<translation>Cuántas celdas aleatorias visita el inventario.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Each has the true suitability of its place, and says whether it is genuine.</source>
<translation>Cada uno tiene la idoneidad verdadera de su lugar, e indica si es auténtico.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>True suitability</source>
<translation>Idoneidad verdadera</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>From 0 to 1. Do not use it as a predictor.</source>
<translation>De 0 a 1. No la use como predictor.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>Presences and absences with no bias or error. The suitability is the chance of a presence.</source>
<translation>Presencias y ausencias sin sesgo ni error. La idoneidad es la probabilidad de una presencia.</translation>
</message>
<message>
<location filename="../algorithms/exchange/virtualspecies.py" />
<source>The species' responses</source>
<translation>Las respuestas de la especie</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Calibrate to a probability of presence</source>
<translation>Calibrar a probabilidad de presencia</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Uses a presence/absence survey to turn a model's suitability into the probability of finding the species. The new model ranks places just as the old one does.
Give the survey with the model's predictor rasters, or give a samples table of the survey. Its sites may be stratified by suitability, but not picked for known records.</source>
<translation>Usa un inventario de presencia/ausencia para convertir la idoneidad de un modelo en la probabilidad de encontrar la especie. El nuevo modelo ordena los lugares igual que el anterior.
Indique el inventario con los rásteres de predictores del modelo, o una tabla de muestras del inventario. Sus sitios pueden estar estratificados por idoneidad, pero no elegidos por tener registros conocidos.</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Sites with a column such as “presence” of 1 and 0.</source>
<translation>Sitios con una columna de 1 y 0, como «presence».</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Calibrated model</source>
<translation>Modelo calibrado</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Its maps and predictions are probabilities of presence.</source>
<translation>Sus mapas y predicciones son probabilidades de presencia.</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>The calibration plot, and the prediction error.</source>
<translation>El gráfico de calibración y el error de predicción.</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>The points of the calibration plot.</source>
<translation>Los puntos del gráfico de calibración.</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Prediction error</source>
<translation>Error de predicción</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Intercept</source>
<translation>Intercepto</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Slope</source>
<translation>Pendiente</translation>
</message>
<message>
<location filename="../algorithms/fit/calibrate.py" />
<source>Give a survey with the model's rasters (OCCURRENCES, PREDICTORS), or as a table (SAMPLES).</source>
<translation>Indique un inventario con los rásteres del modelo (OCCURRENCES, PREDICTORS), o como tabla (SAMPLES).</translation>
</message>
<message>
<location filename="../algorithms/fit/crossvalidated.py" />
<source>The scores on withheld records, and the response curves.</source>
<translation>Las métricas con registros reservados y las curvas de respuesta.</translation>
</message>
<message>
<location filename="../algorithms/fit/crossvalidated.py" />
<source>Training AUC</source>
<translation>AUC de entrenamiento</translation>
</message>
<message>
<location filename="../algorithms/fit/crossvalidated.py" />
<source>Test AUC, if there is a report</source>
<translation>AUC de prueba, si hay informe</translation>
</message>
<message>
<location filename="../algorithms/fit/fitboosted.py" />
<source>Fit boosted trees</source>
<translation>Ajustar árboles potenciados</translation>
</message>
<message>
<location filename="../algorithms/fit/fitboosted.py" />
<source>Fits boosted regression trees: many small trees, each of which corrects those before it. The report cross-validates the whole fit, with its number of trees.
Trees find interactions, but need many records. Beyond the conditions that they saw, they are flat. “Fit an ensemble” mixes them with smooth models.</source>
<translation>Ajusta árboles de regresión potenciados: muchos árboles pequeños, cada uno de los cuales corrige a los anteriores. El informe hace la validación cruzada de todo el ajuste, incluido su número de árboles.
Los árboles encuentran interacciones, pero necesitan muchos registros. Fuera de las condiciones que vieron, son planos. «Ajustar un ensamble» los mezcla con modelos suaves.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitboosted.py" />
<source>Number of trees (0 to choose it)</source>
<translation>Número de árboles (0 para elegirlo)</translation>
</message>
<message>
<location filename="../algorithms/fit/fitboosted.py" />
<source>With 0, the number is chosen on withheld rows. Too many trees overfit.</source>
<translation>Con 0, el número se elige con filas reservadas. Demasiados árboles sobreajustan.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitboosted.py" />
<source>Boosted trees, by Nichecast</source>
<translation>Árboles potenciados, por Nichecast</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Fit an ensemble (recommended)</source>
<translation>Ajustar un ensamble (recomendado)</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Fits several models and takes their mean. The default kind is the most accurate method in Nichecast. It gives MaxEnt and trees more weight as the records grow.
The report cross-validates the ensemble, and each member on the same folds. To export a model for Maxent, choose the kind “blend”.</source>
<translation>Ajusta varios modelos y toma su media. El tipo predeterminado es el método más exacto de Nichecast. Da más peso a MaxEnt y a los árboles cuantos más registros hay.
El informe hace la validación cruzada del ensamble, y de cada miembro con las mismas particiones. Para exportar un modelo a Maxent, elija el tipo «blend».</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Kind of ensemble</source>
<translation>Tipo de ensamble</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Pairs are the “ensemble of small models” of the literature. They take some seconds.</source>
<translation>Los pares son el «ensamble de modelos pequeños» de la literatura. Tardan unos segundos.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Members</source>
<translation>Miembros</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>For the kind “mixed”: any of {names}, separated by commas. By default, the samples decide.</source>
<translation>Para el tipo «mixed»: cualquiera de {names}, separados por comas. De forma predeterminada, lo deciden las muestras.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Weigh pairs by</source>
<translation>Ponderar los pares por</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>The score of each pair, from a cross-validation inside the fit.</source>
<translation>La métrica de cada par, según una validación cruzada dentro del ajuste.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitensemble.py" />
<source>Ensemble, by Nichecast</source>
<translation>Ensamble, por Nichecast</translation>
</message>
<message>
<location filename="../algorithms/fit/fitforest.py" />
<source>Fit a random forest</source>
<translation>Ajustar un bosque aleatorio</translation>
</message>
<message>
<location filename="../algorithms/fit/fitforest.py" />
<source>Fits a down-sampled random forest, in which each tree weighs its records and its background alike. The report cross-validates it.
Trees find interactions, but need many records. Beyond the conditions that they saw, they are flat. “Fit an ensemble” mixes them with smooth models.</source>
<translation>Ajusta un bosque aleatorio con submuestreo, en el que cada árbol da el mismo peso a sus registros y a su fondo. El informe hace su validación cruzada.
Los árboles encuentran interacciones, pero necesitan muchos registros. Fuera de las condiciones que vieron, son planos. «Ajustar un ensamble» los mezcla con modelos suaves.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitforest.py" />
<source>Number of trees</source>
<translation>Número de árboles</translation>
</message>
<message>
<location filename="../algorithms/fit/fitforest.py" />
<source>More trees give a steadier map, and take longer. They do not overfit.</source>
<translation>Más árboles dan un mapa más estable y tardan más. No sobreajustan.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitforest.py" />
<source>Random forest, by Nichecast</source>
<translation>Bosque aleatorio, por Nichecast</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Fit a MaxEnt model</source>
<translation>Ajustar un modelo MaxEnt</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Fits a maximum-entropy model with a lasso penalty, using the feature classes and penalties of Maxent and maxnet. It always solves to the optimum.
The gain and AUC come from the training data, so they flatter the model. “Model a species” tests it on data that it has not seen.</source>
<translation>Ajusta un modelo de máxima entropía con penalización lasso, con las clases de características y las penalizaciones de Maxent y maxnet. Siempre llega al óptimo.
La ganancia y el AUC proceden de los datos de entrenamiento, así que sobrevaloran el modelo. «Modelar una especie» lo prueba con datos que no ha visto.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Maxent's, by feature class</source>
<translation>La de Maxent, por clase de características</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>By standard error alone</source>
<translation>Solo por el error estándar</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Penalty</source>
<translation>Penalización</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>By standard error, the multiplier is one λ for all terms, as in Halvorsen (2013): each term's mean may miss the records' by λ standard errors.</source>
<translation>Por el error estándar, el multiplicador es un único λ para todos los términos, como en Halvorsen (2013): la media de cada término puede apartarse de la de los registros en λ errores estándar.</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Regularised training gain</source>
<translation>Ganancia de entrenamiento regularizada</translation>
</message>
<message>
<location filename="../algorithms/fit/fitmaxent.py" />
<source>Fitted on {count:,} records, with the feature classes {letters}.</source>
<translation>Ajustado con {count:,} registros y las clases de características {letters}.</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>Select a small MaxEnt model</source>
<translation>Seleccionar un modelo MaxEnt pequeño</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>Builds a model of a few named terms, each with a test behind it, as Halvorsen (2013) sets out. It derives variables from each predictor, selects among those, then between the predictors, and then tries interactions.
Use it when you must explain and defend a model. The report gives the formula, the trail of tests, and a cross-validation of the whole selection.</source>
<translation>Construye un modelo de pocos términos con nombre, cada uno respaldado por una prueba, como expone Halvorsen (2013). Deriva variables de cada predictor, selecciona entre ellas, luego entre los predictores, y por último ensaya interacciones.
Úselo cuando deba explicar y defender un modelo. El informe da la fórmula, el historial de pruebas y una validación cruzada de toda la selección.</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>For the survey criteria: a table of “presence” and the predictors at independent sites. “Build samples” makes one from records and surveyed absences.</source>
<translation>Para los criterios con inventario: una tabla con «presence» y los predictores en sitios independientes. «Construir muestras» crea una a partir de registros y ausencias comprobadas.</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>The formula, the trail, each predictor's contribution and the test scores.</source>
<translation>La fórmula, el historial, la contribución de cada predictor y las métricas de prueba.</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>A row for every model that was tried.</source>
<translation>Una fila por cada modelo ensayado.</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>Variation explained (V)</source>
<translation>Variación explicada (V)</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>Training AUC, corrected</source>
<translation>AUC de entrenamiento, corregido</translation>
</message>
<message>
<location filename="../algorithms/fit/selectmaxent.py" />
<source>The model's terms</source>
<translation>Los términos del modelo</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Tune a MaxEnt model</source>
<translation>Afinar un modelo MaxEnt</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Cross-validates every combination of feature classes and regularisation multiplier, and fits the best one. Default MaxEnt tends to overfit; tuning gives a smoother model that omits fewer new records. It seldom raises AUC.
The test AUC comes from repeating the whole choice inside each fold, so the choosing does not inflate it.</source>
<translation>Somete a validación cruzada cada combinación de clases de características y multiplicador de regularización, y ajusta la mejor. MaxEnt tiende a sobreajustar con sus valores por defecto; afinarlo da un modelo más suave que omite menos registros nuevos. Rara vez aumenta el AUC.
El AUC de prueba se obtiene repitiendo toda la elección dentro de cada partición, de modo que elegir no lo infla.</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Feature sets</source>
<translation>Conjuntos de características</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Sets of the letters lqpht, parted by commas.</source>
<translation>Conjuntos de las letras lqpht, separados por comas.</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Multipliers</source>
<translation>Multiplicadores</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Regularisation multipliers with decimal points, parted by commas.</source>
<translation>Multiplicadores de regularización con punto decimal, separados por comas.</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Omission and overfitting, then AUC (omission)</source>
<translation>Omisión y sobreajuste, luego AUC (omission)</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>AICc (aicc)</source>
<translation>AICc (aicc)</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Test AUC (auc)</source>
<translation>AUC de prueba (auc)</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Boyce index (boyce)</source>
<translation>Índice de Boyce (boyce)</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Criterion</source>
<translation>Criterio</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>The default is the rule of Radosavljevic and Anderson (2014).</source>
<translation>Por defecto se usa la regla de Radosavljevic y Anderson (2014).</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>The choice, its honest score, and charts against the multiplier.</source>
<translation>La elección, su evaluación sin sesgo, y gráficos frente al multiplicador.</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>A row for each setting, with its scores or the reason that it has none.</source>
<translation>Una fila por configuración, con sus métricas o el motivo de que no las tenga.</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Chosen feature classes</source>
<translation>Clases de características elegidas</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>Chosen multiplier</source>
<translation>Multiplicador elegido</translation>
</message>
<message>
<location filename="../algorithms/fit/tunemaxent.py" />
<source>“Multipliers” (MULTIPLIERS) must be numbers, as in 0.5,1,2.</source>
<translation>«Multiplicadores» (MULTIPLIERS) debe contener números, como 0.5,1,2.</translation>
</message>
<message>
<location filename="../algorithms/layers/extents.py" />
<source>Write the extent in {name} as west,east,south,north [EPSG:4326].</source>
<translation>Escriba la extensión de {name} como oeste,este,sur,norte [EPSG:4326].</translation>
</message>
<message>
<location filename="../algorithms/layers/foldstyle.py" />
<source>other rows</source>
<translation>otras filas</translation>
</message>
<message>
<location filename="../algorithms/layers/rasters.py" />
<source>The raster in {name} has {count} bands, and must have one. Pick it with “Rearrange bands”.</source>
<translation>El ráster de {name} tiene {count} bandas, y debe tener una. Elíjala con «Reorganizar bandas».</translation>
</message>
<message>
<location filename="../algorithms/layers/rasters.py" />
<source>GDAL cannot open the raster “{name}”. Export it as a GeoTIFF.</source>
<translation>GDAL no puede abrir el ráster «{name}». Expórtelo como GeoTIFF.</translation>
</message>
<message>
<location filename="../algorithms/layers/shapes.py" />
<source>“{layer}” ({name}) has no polygon. Check its type, selection and filter.</source>
<translation>«{layer}» ({name}) no tiene ningún polígono. Compruebe su tipo, su selección y su filtro.</translation>
</message>
<message>
<location filename="../algorithms/layers/shapes.py" />
<source>“{layer}” ({name}) has no point, line or polygon. Check its selection and filter. Turn a table into points with “Create points layer from table”.</source>
<translation>“{layer}” ({name}) no tiene ningún punto, línea ni polígono. Compruebe su selección y su filtro. Convierta una tabla en puntos con “Crear capa de puntos a partir de tabla”.</translation>
</message>
<message>
<location filename="../algorithms/layers/sinks.py" />
<source>A {suffix} file cannot hold lines or polygons. End the output's name in .gpkg.</source>
<translation>Un archivo {suffix} no puede contener líneas ni polígonos. Termine el nombre de la salida en .gpkg.</translation>
</message>
<message>
<location filename="../algorithms/layers/sinks.py" />
<source>“{layer}” mixes points, lines or polygons, and a shapefile holds one kind. End the output's name in .gpkg.</source>
<translation>«{layer}» mezcla puntos, líneas o polígonos, y un shapefile admite un solo tipo. Termine el nombre de la salida en .gpkg.</translation>
</message>
<message>
<location filename="../algorithms/layers/snapshots.py" />
<source>“{layer}” was changed while the run was reading it. Run it again.</source>
<translation>«{layer}» cambió mientras se leía. Vuelva a ejecutar el algoritmo.</translation>
</message>
<message>
<location filename="../algorithms/layers/stored.py" />
<source>The output “{path}” cannot name a layer in this way. Write it as file.gpkg|layername=name, or give the file alone.</source>
<translation>La salida «{path}» no puede nombrar una capa de esta forma. Escríbala como file.gpkg|layername=name, o indique solo el archivo.</translation>
</message>
<message>
<location filename="../algorithms/layers/tables.py" />
<source>The layer of {name} is no longer in the project. Add it, and run again.</source>
<translation>La capa de {name} ya no está en el proyecto. Añádala y vuelva a ejecutar el algoritmo.</translation>
</message>
<message>
<location filename="../algorithms/layers/tables.py" />
<source>QGIS cannot open “{value}” ({name}) as a vector layer or table. If it is a text table, end its name in .csv, or add it as a delimited text layer.</source>
<translation>QGIS no puede abrir «{value}» ({name}) como capa vectorial o tabla. Si es una tabla de texto, termine su nombre en .csv, o añádala como capa de texto delimitado.</translation>
</message>
<message>
<location filename="../algorithms/layers/untidy.py" />
<source>QGIS has not found the header row of “{layer}”, so its selection, filter or edits cannot be used. Clear them, or save it as CSV with the header in the first row.</source>
<translation>QGIS no ha encontrado la fila de encabezado de «{layer}», por lo que no se pueden usar su selección, su filtro ni sus ediciones. Quítelos, o guarde la capa como CSV con el encabezado en la primera fila.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>The error was: {cause}</source>
<translation>El error fue: {cause}</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Nichecast needs the Python library {missing}, which this QGIS cannot load. {remedy} Then restart QGIS.</source>
<translation>Nichecast necesita la biblioteca de Python {missing}, que este QGIS no puede cargar. {remedy} Después, reinicie QGIS.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Run “conda install -c conda-forge {names}” in the environment of QGIS.</source>
<translation>Ejecute «conda install -c conda-forge {names}» en el entorno de QGIS.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Run the OSGeo4W setup, choose Advanced Install, and add {packages}.</source>
<translation>Ejecute el instalador de OSGeo4W, elija Advanced Install y añada {packages}.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Run “flatpak run --command=pip3 org.qgis.qgis install --user {names}”.</source>
<translation>Ejecute «flatpak run --command=pip3 org.qgis.qgis install --user {names}».</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Install your system's packages, as in “sudo apt install {packages}”.</source>
<translation>Instale los paquetes de su sistema, por ejemplo con «sudo apt install {packages}».</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Run “conda update -c conda-forge numpy {names}” in the environment of QGIS.</source>
<translation>Ejecute «conda update -c conda-forge numpy {names}» en el entorno de QGIS.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>It is installed, but it is damaged or was built for another numpy. If you added numpy or {names} with pip, remove that copy. If not, update or reinstall QGIS and {names}.</source>
<translation>Está instalada, pero está dañada o se compiló para otro numpy. Si añadió numpy o {names} con pip, elimine esa copia. Si no, actualice o reinstale QGIS y {names}.</translation>
</message>
<message>
<location filename="../algorithms/libraries.py" />
<source>Update QGIS from qgis.org: some builds for macOS lack this library or cannot load it.</source>
<translation>Actualice QGIS desde qgis.org: algunas versiones para macOS no tienen esta biblioteca o no pueden cargarla.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Map novel conditions</source>
<translation>Cartografiar condiciones no análogas</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Shows where a model has to extrapolate, because a predictor lies outside the range that it saw or has a class that it never saw. Distrust the suitability there.
It can also map which predictor is the most novel, how much clamping changes the prediction, and which predictor holds suitability down.</source>
<translation>Muestra dónde tiene que extrapolar un modelo, porque un predictor queda fuera del rango que vio o tiene una clase que nunca vio. Desconfíe de la idoneidad en esos lugares.
También puede cartografiar qué predictor es el menos análogo, cuánto cambia la predicción con el acotamiento (clamping) y qué predictor limita la idoneidad.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The training samples make the similarity exact. Without them, the model's percentiles serve.</source>
<translation>Con las muestras de entrenamiento, la similitud es exacta. Sin ellas, se usan los percentiles del modelo.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>All the samples (all)</source>
<translation>Todas las muestras (all)</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The records alone (records)</source>
<translation>Solo los registros (records)</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Compare with</source>
<translation>Comparar con</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The model saw all the samples. Comparing with the records alone needs “Samples”.</source>
<translation>El modelo vio todas las muestras. Para comparar solo con los registros se necesita «Muestras».</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Percent: 100 at the median of every predictor, negative outside a range, and -100 or less at an unseen class.</source>
<translation>Porcentaje: 100 en la mediana de todos los predictores, negativo fuera de un rango, y -100 o menos en una clase no vista.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The number of the predictor with the lowest similarity.</source>
<translation>El número del predictor con menor similitud.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>How far the cloglog prediction moves when clamping is turned off.</source>
<translation>Cuánto cambia la predicción cloglog al desactivar el acotamiento.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The number of a predictor whose class here was never seen, or 0.</source>
<translation>El número de un predictor cuya clase en este lugar nunca se vio, o 0.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>The number of the predictor whose typical value would raise suitability most, or 0.</source>
<translation>El número del predictor cuyo valor típico aumentaría más la idoneidad, o 0.</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Share of the area that is novel</source>
<translation>Proporción del área que es no análoga</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>Novel area (km²)</source>
<translation>Área no análoga (km²)</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>To compare with the records, give “Samples” (SAMPLES).</source>
<translation>Para comparar con los registros, indique «Muestras» (SAMPLES).</translation>
</message>
<message>
<location filename="../algorithms/map/novelty.py" />
<source>{share:.1%} of the area is novel.</source>
<translation>El {share:.1%} del área tiene condiciones no análogas.</translation>
</message>
<message>
<location filename="../algorithms/map/predict.py" />
<source>Map a model</source>
<translation>Cartografiar un modelo</translation>
</message>
<message>
<location filename="../algorithms/map/predict.py" />
<source>Maps a fitted model on rasters: those that it was fitted on, another region, or a climate scenario.
Rasters pair with the model's predictors by name, never by their order, and the log lists the pairs. A cell gets a value only where every predictor has one.</source>
<translation>Proyecta un modelo ajustado sobre rásteres: aquellos con los que se ajustó, los de otra región o los de un escenario climático.
Los rásteres se emparejan con los predictores del modelo por nombre, nunca por orden, y el registro de mensajes enumera los pares. Una celda solo recibe un valor donde todos los predictores lo tienen.</translation>
</message>
<message>
<location filename="../algorithms/map/predict.py" />
<source>Land within reach</source>
<translation>Territorio al alcance</translation>
</message>
<message>
<location filename="../algorithms/map/predict.py" />
<source>From “Build samples”. Later steps count as habitat only the suitable land in it. By default, all of the map counts.</source>
<translation>De «Construir muestras». Los pasos posteriores solo cuentan como hábitat el territorio idóneo que contiene. Por defecto, cuenta todo el mapa.</translation>
</message>
<message>
<location filename="../algorithms/map/predict.py" />
<source>A styled GeoTIFF. Its metadata names the scale and the model.</source>
<translation>Un GeoTIFF con estilo. Sus metadatos indican la escala y el modelo.</translation>
</message>
<message>
<location filename="../algorithms/map/predictpoints.py" />
<source>Predict at sites</source>
<translation>Predecir en sitios</translation>
</message>
<message>
<location filename="../algorithms/map/predictpoints.py" />
<source>Adds a model's prediction to each row of a layer or table that has the predictors as columns. A row that lacks a value gets a blank.
For points with no such columns, use “Map a model” and then “Sample raster values”.</source>
<translation>Añade la predicción de un modelo a cada fila de una capa o tabla que tenga los predictores como columnas. Una fila a la que le falte un valor queda en blanco.
Para puntos sin esas columnas, use «Cartografiar un modelo» y luego «Muestra de valores ráster».</translation>
</message>
<message>
<location filename="../algorithms/map/predictpoints.py" />
<source>A layer or table with a column for each of the model's predictors.</source>
<translation>Una capa o tabla con una columna por cada predictor del modelo.</translation>
</message>
<message>
<location filename="../algorithms/map/predictpoints.py" />
<source>Predictions</source>
<translation>Predicciones</translation>
</message>
<message>
<location filename="../algorithms/map/predictpoints.py" />
<source>The input rows in their order, with the column “prediction”.</source>
<translation>Las filas de entrada en su orden, con la columna «prediction».</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Classify habitat by a threshold</source>
<translation>Clasificar el hábitat con un umbral</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Turns a suitability map into suitable and unsuitable land, or into four classes, and measures the true area. A cell at the threshold is suitable.
Give the model that made the map and pick a rule, or give a value. The table shows what every rule would give, so that you can see how much the choice matters.</source>
<translation>Convierte un mapa de idoneidad en terreno idóneo y no idóneo, o en cuatro clases, y mide el área real. Una celda igual al umbral es idónea.
Indique el modelo que generó el mapa y elija una regla, o indique un valor. La tabla muestra lo que daría cada regla, para que vea cuánto importa la elección.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>A map of the present or of a scenario, on any scale.</source>
<translation>Un mapa del presente o de un escenario, en cualquier escala.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>By default, the model's own: usually the value that holds 90% of occurrences.</source>
<translation>Por defecto, la del modelo: normalmente, el valor que abarca el 90% de las presencias.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Unsuitable and suitable (binary)</source>
<translation>No idóneo e idóneo (binary)</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Unsuitable, low, medium and high (four)</source>
<translation>No idóneo, bajo, medio y alto (four)</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Classes</source>
<translation>Clases</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Four classes divide the scale above the threshold into equal thirds.</source>
<translation>Con cuatro clases, la escala por encima del umbral se divide en tercios iguales.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Test samples</source>
<translation>Muestras de prueba</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Independent samples, for the two test rules.</source>
<translation>Muestras independientes, para las dos reglas de prueba.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Habitat</source>
<translation>Hábitat</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>0 is unsuitable. 1 is suitable, or 1 to 3 are low, medium and high. The next class, if any, is suitable but beyond reach of the records.</source>
<translation>0 es no idóneo. 1 es idóneo, o bien 1 a 3 son bajo, medio y alto. La clase siguiente, si la hay, es idónea pero está fuera del alcance de los registros.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Each rule's value, omission and area, and then each class's area.</source>
<translation>El valor, la omisión y el área de cada regla, y luego el área de cada clase.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Suitable area (km²)</source>
<translation>Área idónea (km²)</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>Give a raster in “Suitability map” (INPUT).</source>
<translation>Indique un ráster en «Mapa de idoneidad» (INPUT).</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>At {value:.4g}, {share:.1%} of the map is suitable.</source>
<translation>Con {value:.4g}, el {share:.1%} del mapa es idóneo.</translation>
</message>
<message>
<location filename="../algorithms/map/threshold.py" />
<source>The map has no CRS, so its area is counted in cells. Assign one to get km².</source>
<translation>El mapa no tiene SRC, así que su área se cuenta en celdas. Asígnele uno para obtener km².</translation>
</message>
<message>
<location filename="../algorithms/network.py" />
<source>The account cannot be read from QGIS's authentication store. Choose a configuration of the kind “Basic authentication”, and give QGIS's master password when it asks.</source>
<translation>No se puede leer la cuenta del almacén de autenticación de QGIS. Elija una configuración del tipo «Autenticación básica» y escriba la contraseña maestra de QGIS cuando se la pida.</translation>
</message>
<message>
<location filename="../algorithms/network.py" />
<source>it took longer than QGIS's network time-out</source>
<translation>tardó más que el tiempo de espera de red de QGIS</translation>
</message>
<message>
<location filename="../algorithms/network.py" />
<source>{host} cannot be reached ({cause}). Check the connection, and the proxy in QGIS's network settings.</source>
<translation>No se puede conectar con {host} ({cause}). Revise la conexión y el proxy en la configuración de red de QGIS.</translation>
</message>
<message>
<location filename="../algorithms/parameters/area.py" />
<source>Choose a layer of polygons for {name}.</source>
<translation>Elija una capa de polígonos para {name}.</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>Report</source>
<translation>Informe</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>Table</source>
<translation>Tabla</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>PNG images (*.png);;SVG images (*.svg)</source>
<translation>Imágenes PNG (*.png);;Imágenes SVG (*.svg)</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>HTML files (*.html)</source>
<translation>Archivos HTML (*.html)</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>Random seed</source>
<translation>Semilla aleatoria</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>The same inputs and seed give the same result. 0 is an ordinary seed.</source>
<translation>Las mismas entradas y la misma semilla dan el mismo resultado. 0 es una semilla como cualquier otra.</translation>
</message>
<message>
<location filename="../algorithms/parameters/basic.py" />
<source>“{value}” is no choice for {name}. Give one of {keys}.</source>
<translation>«{value}» no es una opción de {name}. Indique una de estas: {keys}.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Zones</source>
<translation>Zonas</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Districts, protected areas or the like. They may overlap.</source>
<translation>Distritos, áreas protegidas o similares. Pueden solaparse.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Zone names</source>
<translation>Nombres de las zonas</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Polygons with one name are one zone. By default, a column “name”, or else the row's number.</source>
<translation>Los polígonos con el mismo nombre forman una zona. Por defecto, una columna «name» o, si no, el número de fila.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Dispersal distance (km)</source>
<translation>Distancia de dispersión (km)</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Also count the gain within this distance of today's habitat.</source>
<translation>Cuenta además la ganancia situada a esta distancia o menos del hábitat actual.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Novelty maps</source>
<translation>Mapas de condiciones no análogas</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>From “Map novel conditions”: one for each of those maps, in the same order.</source>
<translation>De «Cartografiar condiciones no análogas»: uno por cada uno de esos mapas, en el mismo orden.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>row {number}</source>
<translation>fila {number}</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>Give at least one map in {name}, and either no novelty map or one for each.</source>
<translation>Indique al menos un mapa en {name}, y o bien ningún mapa de condiciones no análogas, o bien uno por cada mapa.</translation>
</message>
<message>
<location filename="../algorithms/parameters/conservation.py" />
<source>“{name}” is no novelty map. Give the MESS map of “Map novel conditions”.</source>
<translation>«{name}» no es un mapa de condiciones no análogas. Indique el mapa MESS de «Cartografiar condiciones no análogas».</translation>
</message>
<message>
<location filename="../algorithms/parameters/mapping.py" />
<source>A raster or band for each of the model's predictors, in the same units. Others are ignored.</source>
<translation>Un ráster o una banda por cada predictor del modelo, en las mismas unidades. Los demás se ignoran.</translation>
</message>
<message>
<location filename="../algorithms/parameters/mapping.py" />
<source>Pairing</source>
<translation>Emparejamiento</translation>
</message>
<message>
<location filename="../algorithms/parameters/mapping.py" />
<source>Which raster stands for which predictor, where names do not tell: rain=pr_2050; heat=tas_2050.</source>
<translation>Qué ráster corresponde a qué predictor, cuando los nombres no lo indican: rain=pr_2050; heat=tas_2050.</translation>
</message>
<message>
<location filename="../algorithms/parameters/mapping.py" />
<source>Rasters that do not change</source>
<translation>Rásteres que no cambian</translation>
</message>
<message>
<location filename="../algorithms/parameters/mapping.py" />
<source>For a scenario: the present's layers that it leaves out, such as soil or terrain. Where a model is fitted, they are predictors too.</source>
<translation>Para un escenario: las capas del presente que este no incluye, como el suelo o el relieve. Cuando se ajusta un modelo, también son predictores.</translation>
</message>
<message>
<location filename="../algorithms/parameters/method.py" />
<source>Automatic</source>
<translation>Automático</translation>
</message>
<message>
<location filename="../algorithms/parameters/method.py" />
<source>Automatic is the most accurate: the ensemble “mixed”, unless you change a setting of another method. Forward selection gives a small model with a formula.</source>
<translation>Automático es el más exacto: el ensamble «mixed», salvo que cambie un parámetro de otro método. La selección hacia delante da un modelo pequeño con una fórmula.</translation>
</message>
<message>
<location filename="../algorithms/parameters/method.py" />
<source>Tune the feature classes and multiplier</source>
<translation>Afinar las clases de características y el multiplicador</translation>
</message>
<message>
<location filename="../algorithms/parameters/method.py" />
<source>Choose them as “Tune a MaxEnt model” does. It takes some seconds, and reduces overfitting. Feature classes other than “auto”, or a multiplier other than 1, are kept as you set them, and only the rest is tuned.</source>
<translation>Los elige como «Afinar un modelo MaxEnt». Tarda unos segundos y reduce el sobreajuste. Si las clases de características no son «auto», o el multiplicador no es 1, se mantienen como usted los indicó y solo se afina el resto.</translation>
</message>
<message>
<location filename="../algorithms/parameters/method.py" />
<source>FEATURES, MULTIPLIER and TUNE belong to the method “maxent”, and TRANSFORMS and ALPHA to “select”. Leave those of other methods than “{name}” at their defaults.</source>
<translation>FEATURES, MULTIPLIER y TUNE pertenecen al método «maxent», y TRANSFORMS y ALPHA, a «select». Deje con sus valores por defecto los de los métodos distintos de «{name}».</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Nichecast models (*.json)</source>
<translation>Modelos de Nichecast (*.json)</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Model</source>
<translation>Modelo</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>A model file made by Nichecast.</source>
<translation>Un archivo de modelo creado por Nichecast.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Models</source>
<translation>Modelos</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Model files made by Nichecast. Each goes by its file's name.</source>
<translation>Archivos de modelo creados por Nichecast. Cada uno se identifica por el nombre de su archivo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>The fitted model, to map with later. Its ranges can hint at a record's cell, so share it with care.</source>
<translation>El modelo ajustado, para cartografiarlo más tarde. Sus rangos pueden dar pistas sobre la celda de un registro, así que compártalo con cuidado.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Scale</source>
<translation>Escala</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>All scales rank places alike. cloglog and logistic run from 0 to 1, and cumulative from 0 to 100. raw sums to 1 over the samples, and ratio averages 1. For a calibrated or discriminative model, the first two give its probability.</source>
<translation>Todas las escalas ordenan igual los lugares. cloglog y logistic van de 0 a 1, y cumulative, de 0 a 100. raw suma 1 en las muestras, y ratio tiene media 1. En un modelo calibrado o discriminativo, las dos primeras dan su probabilidad.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Logistic τ</source>
<translation>τ logística</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>The value at a typical record, on the logistic scale only.</source>
<translation>El valor en un registro típico, solo en la escala logística.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Clamp to the training range</source>
<translation>Acotar al rango de entrenamiento</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Hold each predictor within the range that the model saw, instead of extrapolating.</source>
<translation>Mantiene cada predictor dentro del rango que vio el modelo, en lugar de extrapolar.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Spread among members or folds</source>
<translation>Dispersión entre miembros o particiones</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>The standard deviation among an ensemble's members, or else among the models of a cross-validation's folds. It shows where they disagree, and misses the errors that they share. For how wrong the map may be, use the 90% band.</source>
<translation>La desviación estándar entre los miembros de un ensamble o, si no, entre los modelos de las particiones de una validación cruzada. Muestra dónde discrepan, y omite los errores que comparten. Para saber cuánto puede errar el mapa, use la banda del 90%.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>The true value lies between the two bounds in about 90% of habitat cells, as tested on virtual species. That assumes unbiased records, the right predictors, and conditions like those of the fit.</source>
<translation>El valor verdadero está entre los dos límites en cerca del 90% de las celdas de hábitat, según pruebas con especies virtuales. Eso supone registros sin sesgo, los predictores correctos y condiciones como las del ajuste.</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Spread</source>
<translation>Dispersión entre modelos</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Check units</source>
<translation>Comprobar las unidades</translation>
</message>
<message>
<location filename="../algorithms/parameters/models.py" />
<source>Stop if a predictor seems to be in other units than the model was fitted on.</source>
<translation>Se detiene si un predictor parece estar en unidades distintas de aquellas con las que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Occurrence records</source>
<translation>Registros de presencia</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Where the species was found: points, lines or polygons, a table with coordinate columns, or a GBIF download.</source>
<translation>Dónde se encontró la especie: puntos, líneas o polígonos, una tabla con columnas de coordenadas o una descarga de GBIF.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>X field</source>
<translation>Campo X</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>The longitude or easting of a table. By default: lon, longitude, decimalLongitude or x.</source>
<translation>La longitud o la coordenada este de una tabla. Por defecto: lon, longitude, decimalLongitude o x.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Y field</source>
<translation>Campo Y</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>The latitude or northing of a table. By default: lat, latitude, decimalLatitude or y.</source>
<translation>La latitud o la coordenada norte de una tabla. Por defecto: lat, latitude, decimalLatitude o y.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>CRS of the X and Y fields</source>
<translation>SRC de los campos X e Y</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>By default, longitude and latitude mean WGS 84, and other columns mean the CRS of the rasters.</source>
<translation>Por defecto, la longitud y la latitud están en WGS 84, y las demás columnas, en el SRC de los rásteres.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Which species to use, if the layer holds several; * uses them all as one.</source>
<translation>Qué especie usar, si la capa contiene varias; * las usa todas como una sola.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Species field</source>
<translation>Campo de especie</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>The column that names the species. By default: species, or scientificName.</source>
<translation>La columna que nombra la especie. Por defecto: species o scientificName.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Presence field</source>
<translation>Campo de presencia</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>The column that says present or absent, or 1 or 0. By default: presence, occurrenceStatus or the like.</source>
<translation>La columna que dice present o absent, o 1 o 0. Por defecto: presence, occurrenceStatus o similar.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Largest coordinate uncertainty (m)</source>
<translation>Incertidumbre máxima de las coordenadas (m)</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Records whose coordinateUncertaintyInMeters is larger are dropped, and blanks stay. By default it is {cells} cells of the grid, if there is one, and at least {least} m.</source>
<translation>Se descartan los registros con un coordinateUncertaintyInMeters mayor, y se conservan los que lo tienen en blanco. Por defecto son {cells} celdas de la cuadrícula, si la hay, y al menos {least} m.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Keep strays and other likely errors</source>
<translation>Conservar registros aislados y otros errores probables</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Switches off the checks of “Clean records” for gross errors, such as a place outside its stated country. Tick it if you have reviewed the flagged rows, and they are right.</source>
<translation>Desactiva las comprobaciones de errores graves de «Depurar registros», como un lugar fuera del país declarado. Márquelo si ha revisado las filas señaladas y son correctas.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Checks</source>
<translation>Comprobaciones</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Which gross errors to look for, separated by commas, or “none”. country: outside its stated country. zero, equal: one coordinate is 0, or both are the same. centroid: at a country's centre. sea: far out at sea for a land species, or the reverse. strays: far from all other records. environment: an unusual value of a predictor, which is flagged but kept.</source>
<translation>Qué errores graves buscar, separados por comas, o «none». country: fuera del país declarado. zero, equal: una coordenada es 0, o ambas son iguales. centroid: en el centro de un país. sea: mar adentro para una especie terrestre, o al revés. strays: lejos de todos los demás registros. environment: un valor inusual de un predictor, que se señala pero se conserva.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>For a layer with no species column, it is the name to give the species.</source>
<translation>En una capa sin columna de especie, es el nombre que se le dará a la especie.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Site field</source>
<translation>Campo de sitio</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Records with the same value count as one observation, and stay in one fold.</source>
<translation>Los registros con el mismo valor cuentan como una sola observación, y quedan en la misma partición.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Surveyed absences</source>
<translation>Ausencias comprobadas</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Where the species was looked for and not found. If the layer has a column such as presence or occurrenceStatus, only its absences are used, so one survey can be given both here and as the records.</source>
<translation>Dónde se buscó la especie sin encontrarla. Si la capa tiene una columna como presence u occurrenceStatus, solo se usan sus ausencias, de modo que un mismo inventario puede indicarse aquí y como registros.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Pseudo-absences: least distance (km)</source>
<translation>Pseudoausencias: distancia mínima (km)</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Draw pseudo-absences further than this from any record. If only their number is set, it is {km:g} km.</source>
<translation>Extrae pseudoausencias a más de esta distancia de cualquier registro. Si solo se indica su número, es de {km:g} km.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Pseudo-absences: number</source>
<translation>Pseudoausencias: número</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>If only their distance is set, there are as many as records.</source>
<translation>Si solo se indica su distancia, hay tantas como registros.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>The records that are kept, with their own columns. A table's rows become points.</source>
<translation>Los registros que se conservan, con sus propias columnas. Las filas de una tabla se convierten en puntos.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Records kept</source>
<translation>Registros conservados</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Ledger of records</source>
<translation>Bitácora de registros</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Every input row, as used, merged or dropped, with the reason.</source>
<translation>Cada fila de entrada, como usada, fusionada o descartada, con el motivo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>Rows merged or dropped: {reasons}.</source>
<translation>Filas fusionadas o descartadas: {reasons}.</translation>
</message>
<message>
<location filename="../algorithms/parameters/occurrences.py" />
<source>{kept:,} of {total:,} records are kept.</source>
<translation>Se conservan {kept:,} de {total:,} registros.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>The environment: climate, terrain, soil and so on. Every band is a predictor. Grids and CRSs may differ.</source>
<translation>El ambiente: clima, relieve, suelo, etc. Cada banda es un predictor. Las cuadrículas y los SRC pueden diferir.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Categorical rasters</source>
<translation>Rásteres categóricos</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Rasters of class codes, such as land cover. They are predictors, whether or not they are also listed above.</source>
<translation>Rásteres de códigos de clase, como la cobertura del suelo. Son predictores, figuren o no también en la lista anterior.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Continuous rasters</source>
<translation>Rásteres continuos</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Rasters of measurements that could be mistaken for class codes. They are predictors, whether or not they are also listed above.</source>
<translation>Rásteres de mediciones que podrían confundirse con códigos de clase. Son predictores, figuren o no también en la lista de arriba.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Grid to align to</source>
<translation>Cuadrícula de referencia</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>A raster whose cells, extent and CRS are used. By default, the finest predictor.</source>
<translation>Un ráster del que se toman las celdas, la extensión y el SRC. Por defecto, el predictor de resolución más fina.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>Grid of the output</source>
<translation>Cuadrícula de la salida</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>A raster whose cells, extent and CRS are used. Values are computed on the input's own cells, and then averaged to these. By default, the input's grid.</source>
<translation>Un ráster cuyas celdas, extensión y SRC se usan. Los valores se calculan en las celdas de la entrada, y luego se promedian en estas. Por defecto, la cuadrícula de la entrada.</translation>
</message>
<message>
<location filename="../algorithms/parameters/rasters.py" />
<source>The grid has cells of {size}, and spans {extent}.</source>
<translation>La cuadrícula tiene celdas de {size}, y abarca {extent}.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>The land that the species could have reached, and where someone might have recorded it. By default, the land within reach of the records.</source>
<translation>El territorio que la especie pudo alcanzar y donde alguien pudo registrarla. Por defecto, el territorio al alcance de los registros.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Background size</source>
<translation>Tamaño del fondo</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>How many cells of the study area to draw, to compare the records with. By default {count:,}, or none where absences or pseudo-absences take their place. Set it to fit only the presences of a survey.</source>
<translation>Cuántas celdas del área de estudio se extraen para compararlas con los registros. Por defecto, {count:,}, o ninguna si las sustituyen ausencias o pseudoausencias. Indíquelo para ajustar solo las presencias de un inventario.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Sampling effort per area, as from “Map sampling effort”. The background is drawn in proportion to it, so that well-searched places do not pass for good habitat.</source>
<translation>Esfuerzo de muestreo por unidad de área, como el de «Cartografiar el esfuerzo de muestreo». El fondo se extrae en proporción a él, para que los lugares muy prospectados no pasen por buen hábitat.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Records of many species that are searched for in the same way as this one. Their cells become the background, which then shares the records' bias.</source>
<translation>Registros de muchas especies que se buscan de la misma manera que esta. Sus celdas pasan a ser el fondo, que así comparte el sesgo de los registros.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>From the layer's other species</source>
<translation>A partir de las demás especies de la capa</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Do not use them</source>
<translation>No usarlas</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Sampling effort</source>
<translation>Esfuerzo de muestreo</translation>
</message>
<message>
<location filename="../algorithms/parameters/sampling.py" />
<source>Where the layer has enough other species in the study area, their cells become the background, so that well-searched places do not pass for good habitat. A bias raster, a target group or surveyed absences come first.</source>
<translation>Si la capa tiene bastantes otras especies en el área de estudio, sus celdas pasan a ser el fondo, para que los lugares muy prospectados no pasen por buen hábitat. Un ráster de sesgo, un grupo objetivo o las ausencias comprobadas tienen prioridad.</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>Boyce: window width</source>
<translation>Boyce: ancho de ventana</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>In the units of the predictions. By default, a tenth of their range.</source>
<translation>En las unidades de las predicciones. Por defecto, una décima parte de su rango.</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>Boyce: step</source>
<translation>Boyce: paso</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>From one window to the next. By default, there are 101 windows.</source>
<translation>De una ventana a la siguiente. Por defecto hay 101 ventanas.</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>Boyce: upper cut-off</source>
<translation>Boyce: límite superior</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>No window reaches above this. By default, they reach the highest prediction.</source>
<translation>Ninguna ventana supera este valor. Por defecto, llegan hasta la predicción más alta.</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>the default</source>
<translation>la regla por defecto</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>Threshold rule</source>
<translation>Regla de umbral</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>A threshold on the scale of the predictions. It overrules the rule.</source>
<translation>Un umbral en la escala de las predicciones. Prevalece sobre la regla.</translation>
</message>
<message>
<location filename="../algorithms/parameters/scoring.py" />
<source>What counts as habitat. By default, the value expected to hold 90% of occurrences.</source>
<translation>Qué cuenta como hábitat. Por defecto, el valor que se espera que abarque el 90% de las presencias.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Derived variables</source>
<translation>Variables derivadas</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>What selection may try, parted by commas. L linear. M monotonous, or only Q square or Z zero-skew. D deviations from the records' mean, or only V their square; DO deviations from the optimum. HF and HR hinges, T thresholds, X splines of several knots. Interactions: P products, O covariances, I products of the chosen terms. Classes are always tried.</source>
<translation>Lo que la selección puede ensayar, separado por comas. L lineal. M monótona, o solo Q cuadrado o Z asimetría cero. D desviaciones de la media de los registros, o solo V su cuadrado; DO desviaciones del óptimo. HF y HR bisagras, T umbrales, X splines de varios nudos. Interacciones: P productos, O covarianzas, I productos de los términos elegidos. Las clases se ensayan siempre.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Significance level α</source>
<translation>Nivel de significación α</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>A term is selected if its p is at most this. Lower values give smaller models.</source>
<translation>Un término se selecciona si su p no supera este valor. Los valores más bajos dan modelos más pequeños.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>What decides whether a larger model is better. The last two need a survey.</source>
<translation>Lo que decide si un modelo mayor es mejor. Los dos últimos necesitan un inventario.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Direction</source>
<translation>Dirección</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Forward-backward also drops terms that later ones made needless, and tries failed ones again.</source>
<translation>«Hacia delante y atrás» también descarta los términos que otros posteriores hicieron innecesarios, y vuelve a ensayar los rechazados.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Terms</source>
<translation>Términos</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Fit just these terms, in place of a selection. For example: L(heat); HF(rain, 1200); C(soil, peat); O(heat, rain). Knots are in the predictor's units.</source>
<translation>Ajusta solo estos términos, en lugar de hacer una selección. Por ejemplo: L(heat); HF(rain, 1200); C(soil, peat); O(heat, rain). Los nudos van en las unidades del predictor.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Least gain</source>
<translation>Mejora mínima</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>What a term must add to the AUC, under the two AUC criteria. For the survey's error, the share of a flat model's error that it must remove.</source>
<translation>Lo que un término debe añadir al AUC, con los dos criterios de AUC. Para el error en el inventario, la proporción del error de un modelo plano que debe eliminar.</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>Randomisations</source>
<translation>Aleatorizaciones</translation>
</message>
<message>
<location filename="../algorithms/parameters/selection.py" />
<source>For each randomisation test. By default 2/α − 1, and at least 99.</source>
<translation>Para cada prueba de aleatorización. Por defecto 2/α − 1, y al menos 99.</translation>
</message>
<message>
<location filename="../algorithms/parameters/sites.py" />
<source>“{name}” is read from “{source}”.</source>
<translation>«{name}» se lee de «{source}».</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Where to map the model. By default, the study area.</source>
<translation>Dónde cartografiar el modelo. Por defecto, el área de estudio.</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Predictors to use</source>
<translation>Predictores a usar</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Names of predictors, joined by semicolons. By default, all of them.</source>
<translation>Nombres de predictores, separados por punto y coma. Por defecto, todos.</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Set it to 99 to test the score against that many sets of fake records.</source>
<translation>Indique 99 para contrastar el resultado con ese número de conjuntos de registros ficticios.</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Draw the records in the report</source>
<translation>Dibujar los registros en el informe</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Leave this off for a species that could be harmed if its sites were known.</source>
<translation>Déjelo desactivado si la especie pudiera sufrir daños al conocerse sus sitios.</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Each multi-band file in it is a scenario, and so is each subfolder of rasters.</source>
<translation>Cada archivo multibanda que contenga es un escenario, y también cada subcarpeta de rásteres.</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>Products</source>
<translation>Productos</translation>
</message>
<message>
<location filename="../algorithms/parameters/species.py" />
<source>What goes into a species' folder, parted by commas: any of {names}.</source>
<translation>Lo que va en la carpeta de una especie, separado por comas: cualesquiera de {names}.</translation>
</message>
<message>
<location filename="../algorithms/parameters/testdata.py" />
<source>Instead of records and rasters: a table of “presence” and the predictors.</source>
<translation>En lugar de registros y rásteres: una tabla con «presence» y los predictores.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Samples</source>
<translation>Muestras</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The samples that the model was fitted on.</source>
<translation>Las muestras con las que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>SWD background</source>
<translation>Fondo SWD</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>For Maxent's pair of SWD files: the background file. Give the file of records as the samples.</source>
<translation>Para el par de archivos SWD de Maxent: el archivo del fondo. Indique el archivo de registros como muestras.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Which species of an SWD file to use.</source>
<translation>Qué especie de un archivo SWD usar.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The output of “Build samples”, or any table with a column “presence” of 1 and 0 and a column for each predictor.</source>
<translation>La salida de «Construir muestras», o cualquier tabla con una columna «presence» de 1 y 0 y una columna por predictor.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The columns to use. By default, all but the reserved ones, such as coordinates.</source>
<translation>Las columnas que se usarán. Por defecto, todas salvo las reservadas, como las coordenadas.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Categorical fields</source>
<translation>Campos categóricos</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Columns whose numbers are class codes. Columns of words are always categorical.</source>
<translation>Columnas cuyos números son códigos de clase. Las columnas de palabras son siempre categóricas.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Feature classes</source>
<translation>Clases de características</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>“auto” chooses by the number of records. Or give letters: l linear, q quadratic, p product, h hinge, t threshold.</source>
<translation>«auto» elige según el número de registros. O indique letras: l lineal, q cuadrática, p producto, h bisagra, t umbral.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Regularisation multiplier</source>
<translation>Multiplicador de regularización</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>It scales every penalty. Above 1, the model is simpler and its curves smoother.</source>
<translation>Escala todas las penalizaciones. Por encima de 1, el modelo es más simple y sus curvas, más suaves.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>By the samples' roles</source>
<translation>Según los roles de las muestras</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The 0s are background</source>
<translation>Los 0 son fondo</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The 0s are surveyed absences</source>
<translation>Los 0 son ausencias comprobadas</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Fitting</source>
<translation>Ajuste</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>With surveyed absences, the model gives a probability of presence. By default that is so where every 0 has the role “absence”.</source>
<translation>Con ausencias comprobadas, el modelo da una probabilidad de presencia. Por defecto es así cuando todos los 0 tienen el rol «absence».</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The 0s are taken as surveyed absences, so the fit is discriminative.</source>
<translation>Los 0 se toman como ausencias comprobadas, así que el ajuste es discriminativo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>The model “{name}” was fitted on other samples. The scores are those of its method on these.</source>
<translation>El modelo «{name}» se ajustó con otras muestras. Las métricas son las de su método con estas.</translation>
</message>
<message>
<location filename="../algorithms/parameters/training.py" />
<source>Fold {label} was not tested. {note}</source>
<translation>La partición {label} no se probó. {note}</translation>
</message>
<message>
<location filename="../algorithms/parameters/virtual.py" />
<source>The true suitability is their product. For example: gaussian(heat, 16, 2); logistic(rain, 1700, 200); linear(slope, 40, 0); classes(cover, 1=1, *=0.3). By default, the seed invents up to three.</source>
<translation>La idoneidad verdadera es su producto. Por ejemplo: gaussian(heat, 16, 2); logistic(rain, 1700, 200); linear(slope, 40, 0); classes(cover, 1=1, *=0.3). Por defecto, la semilla inventa hasta tres.</translation>
</message>
<message>
<location filename="../algorithms/parameters/virtual.py" />
<source>Sampling effort. Records are drawn in proportion to suitability × effort.</source>
<translation>Esfuerzo de muestreo. Los registros se extraen en proporción a idoneidad × esfuerzo.</translation>
</message>
<message>
<location filename="../algorithms/parameters/virtual.py" />
<source>The standard deviation by which each record is moved, both east and north.</source>
<translation>La desviación estándar con la que se desplaza cada registro, tanto al este como al norte.</translation>
</message>
<message>
<location filename="../algorithms/parameters/virtual.py" />
<source>The chance that a record is of something else, found wherever people search.</source>
<translation>La probabilidad de que un registro sea de otra cosa, encontrada dondequiera que se busque.</translation>
</message>
<message>
<location filename="../algorithms/parameters/virtual.py" />
<source>Responses: {text}</source>
<translation>Respuestas: {text}</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>Align and clip predictors</source>
<translation>Alinear y recortar predictores</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>Writes the predictors as one GeoTIFF on one grid, with a named band for each, just as the other tools see them. A cell has a value only where every predictor has one.
No other tool needs this step, as all align their rasters on the fly. Use it to look at the result, to hand it over, or to read very large files only once.</source>
<translation>Escribe los predictores como un solo GeoTIFF en una sola cuadrícula, con una banda con nombre para cada uno, tal como los ven las demás herramientas. Una celda solo tiene valor donde todos los predictores lo tienen.
Ninguna otra herramienta necesita este paso, pues todas alinean sus rásteres al vuelo. Úselo para ver el resultado, para entregarlo o para leer una sola vez archivos muy grandes.</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>Area to keep</source>
<translation>Área a conservar</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>By default, all that the rasters share.</source>
<translation>Por defecto, todo lo que los rásteres tienen en común.</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>Aligned predictors</source>
<translation>Predictores alineados</translation>
</message>
<message>
<location filename="../algorithms/prepare/alignpredictors.py" />
<source>It can be given as the predictors of any tool. Categorical bands stay categorical.</source>
<translation>Puede indicarse como predictores de cualquier herramienta. Las bandas categóricas siguen siéndolo.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>Map sampling effort</source>
<translation>Cartografiar el esfuerzo de muestreo</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>Maps how thoroughly each place has been searched, as the smoothed density of the places where a target group was recorded. Give the result as the bias raster of “Build samples” or “Model a species”.
Use the records of many species that are searched for in the same way as yours. One species' own records would cancel its habitat along with the bias.</source>
<translation>Cartografía con qué intensidad se ha prospectado cada lugar, como la densidad suavizada de los lugares donde se registró un grupo objetivo. Indique el resultado como ráster de sesgo de «Construir muestras» o «Modelar una especie».
Use los registros de muchas especies que se busquen de la misma manera que la suya. Los registros de la propia especie anularían su hábitat junto con el sesgo.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>A predictor raster. The result has its cells, and no data where it has none.</source>
<translation>Un ráster de predictor. El resultado tiene sus celdas, y queda sin datos donde este no los tiene.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>Bandwidth (km)</source>
<translation>Ancho de banda (km)</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>The standard deviation of the smoothing kernel. By default it follows from the number and spread of the sites, and is at least two cells.</source>
<translation>La desviación estándar del núcleo de suavizado. Por defecto se deduce del número y la dispersión de los sitios, y es de al menos dos celdas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>By default, the whole grid.</source>
<translation>Por defecto, toda la cuadrícula.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>Relative effort per area: at most 1, and never 0.</source>
<translation>Esfuerzo relativo por unidad de área: como máximo 1, y nunca 0.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>{count:,} distinct places are used.</source>
<translation>Se usan {count:,} lugares distintos.</translation>
</message>
<message>
<location filename="../algorithms/prepare/biassurface.py" />
<source>The bandwidth is {km:.3g} km.</source>
<translation>El ancho de banda es de {km:.3g} km.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Clean records</source>
<translation>Depurar registros</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Drops absences, fossils, living collections, rows with no species, and missing, impossible or 0, 0 coordinates. It keeps one record of a species at each place, and can also filter by coordinate uncertainty and by year.
It also drops gross errors, such as a place outside its stated country, far out at sea or far from all other records, and lists them for review.
It reads GBIF downloads as they come. The ledger says what became of every row.</source>
<translation>Descarta ausencias, fósiles, colecciones vivas, filas sin especie y coordenadas vacías, imposibles o 0, 0. Conserva un registro de cada especie en cada lugar, y también puede filtrar por incertidumbre de las coordenadas y por año.
También descarta errores graves, como un lugar fuera del país declarado, mar adentro o lejos de todos los demás registros, y los enumera para su revisión.
Lee las descargas de GBIF tal como vienen. La bitácora dice qué fue de cada fila.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Grid to judge uncertainty by</source>
<translation>Cuadrícula para juzgar la incertidumbre</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>A predictor raster. With neither this nor a largest uncertainty, none is too large.</source>
<translation>Un ráster de predictor. Sin él ni una incertidumbre máxima, ninguna es excesiva.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Earlier records are dropped.</source>
<translation>Se descartan los registros anteriores.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Later records are dropped.</source>
<translation>Se descartan los registros posteriores.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Keep records with no year</source>
<translation>Conservar los registros sin año</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>This matters only if a first or last year is set.</source>
<translation>Solo importa si se indica un primer o un último año.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Year field</source>
<translation>Campo de año</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>A column of years or dates. By default: year, eventDate or date.</source>
<translation>Una columna de años o fechas. Por defecto: year, eventDate o date.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>By default, all are kept, and each is cleaned on its own.</source>
<translation>Por defecto se conservan todas, y cada una se depura por separado.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Records with an unusual value in one of these are flagged for review, and kept.</source>
<translation>Los registros con un valor inusual en alguno de ellos se señalan para revisión, y se conservan.</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>Records to review</source>
<translation>Registros por revisar</translation>
</message>
<message>
<location filename="../algorithms/prepare/cleanrecords.py" />
<source>The flagged rows, with the reason. Where a changed sign or a swap would put one in its country, that position is proposed. It is never applied.</source>
<translation>Las filas señaladas, con el motivo. Si un cambio de signo o un intercambio situara una fila en su país, se propone esa posición. Nunca se aplica.</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>Explore predictors</source>
<translation>Explorar predictores</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>Charts how often the species was recorded along each predictor, and how much a hinge or a threshold would explain at each place.
Use it to see the shape of a response before you model it, and to choose the derived variables or the terms for “Select a small MaxEnt model”.</source>
<translation>Representa con qué frecuencia se registró la especie a lo largo de cada predictor, y cuánto explicaría una bisagra o un umbral en cada punto.
Úselo para ver la forma de una respuesta antes de modelarla, y para elegir las variables derivadas o los términos de «Seleccionar un modelo MaxEnt pequeño».</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>The two charts for each predictor.</source>
<translation>Los dos gráficos de cada predictor.</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>The frequency of observed presence in each bin and class.</source>
<translation>La frecuencia de presencia observada en cada intervalo y clase.</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>Table of knots</source>
<translation>Tabla de nudos</translation>
</message>
<message>
<location filename="../algorithms/prepare/explore.py" />
<source>The variation explained by each hinge and threshold.</source>
<translation>La variación explicada por cada bisagra y umbral.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Divide samples into folds</source>
<translation>Dividir las muestras en particiones</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Adds the column “fold” to samples. Every tool that cross-validates then uses these folds. A row with a blank fold is always used for training.
Random folds flatter a model whose records are clustered, because each test record has neighbours in training. Blocks and masked bins test how it does in a place that is new to it.</source>
<translation>Añade la columna «fold» a las muestras. Todas las herramientas que hacen validación cruzada usarán estas particiones. Una fila con la partición en blanco se usa siempre para entrenar.
Las particiones aleatorias sobrevaloran un modelo cuyos registros están agrupados, porque cada registro de prueba tiene vecinos en el entrenamiento. Los bloques y los grupos enmascarados prueban cómo rinde en un lugar nuevo para él.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>The output of “Build samples”, or a table like it.</source>
<translation>La salida de «Construir muestras», o una tabla similar.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>By sample size (auto)</source>
<translation>Según el tamaño de muestra (auto)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Spatial blocks (blocks)</source>
<translation>Bloques espaciales (blocks)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Masked geographic bins (masked)</source>
<translation>Grupos geográficos enmascarados (masked)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Geographic bins (geographic)</source>
<translation>Grupos geográficos (geographic)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Checkerboard (checkerboard)</source>
<translation>Tablero de ajedrez (checkerboard)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Random (random)</source>
<translation>Aleatorio (random)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Leave one out (leaveoneout)</source>
<translation>Dejar uno fuera (leaveoneout)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Repeated hold-out (holdout)</source>
<translation>Reserva repetida (holdout)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>By a field (field)</source>
<translation>Por un campo (field)</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Blocks, masked bins, the checkerboard and random folds withhold their background too.</source>
<translation>Los bloques, los grupos enmascarados, el tablero de ajedrez y las particiones aleatorias también reservan su fondo.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Number of folds or repeats</source>
<translation>Número de particiones o repeticiones</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>By default, 4 folds or 20 repeats.</source>
<translation>Por defecto, 4 particiones o 20 repeticiones.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Fold field</source>
<translation>Campo de partición</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Each of its values, such as a site or a year, is a fold.</source>
<translation>Cada uno de sus valores, como un sitio o un año, es una partición.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Hold-out: percent withheld</source>
<translation>Reserva repetida: porcentaje reservado</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>The share of the records that each repeat tests on.</source>
<translation>La proporción de los registros con la que se prueba en cada repetición.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Checkerboard: side of a square</source>
<translation>Tablero de ajedrez: lado de una casilla</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>In the units of x and y. By default, a sixth of the records' spread.</source>
<translation>En las unidades de x e y. Por defecto, un sexto de la extensión de los registros.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Blocks: order of the cuts</source>
<translation>Bloques: orden de los cortes</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>As in ENMeval: lat_lon halves by latitude and then by longitude, and lon_lon makes strips.</source>
<translation>Como en ENMeval: lat_lon divide en mitades por latitud y luego por longitud, y lon_lon crea franjas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Samples with folds</source>
<translation>Muestras con particiones</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>The samples, coloured by fold. In a repeated hold-out, a cell lists several, as in 1;4.</source>
<translation>Las muestras, coloreadas por partición. En una reserva repetida, una celda enumera varias, como 1;4.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Number of folds</source>
<translation>Número de particiones</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>Give the method “field” together with a column in “Field” (FIELD), or neither.</source>
<translation>Indique el método «field» junto con una columna en «Campo» (FIELD), o ninguno de los dos.</translation>
</message>
<message>
<location filename="../algorithms/prepare/folds.py" />
<source>They hold from {least:,} to {most:,} records each.</source>
<translation>Cada una contiene de {least:,} a {most:,} registros.</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>Build samples</source>
<translation>Construir muestras</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>Reads the predictors at the records, and at background cells drawn from the study area. The result is an ordinary layer that you can inspect, filter and fit.
Records in one cell count once. Records off the rasters and fossils are dropped; the ledger says what became of each. A survey's absences replace the background.</source>
<translation>Lee los predictores en los registros y en celdas de fondo extraídas del área de estudio. El resultado es una capa normal que puede examinar, filtrar y ajustar.
Los registros de una misma celda cuentan una vez. Se descartan los registros fuera de los rásteres y los fósiles; la bitácora indica qué pasó con cada uno. Las ausencias de un inventario sustituyen al fondo.</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>A row for each site and a column for each species</source>
<translation>Una fila por sitio y una columna por especie</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>For a joint model, from a list of sites and species. A site is its “Site field”, or else its coordinates. A species is present if any visit found it. A row with no species marks a site where nothing was found.</source>
<translation>Para un modelo conjunto, a partir de una lista de sitios y especies. Un sitio se define por su «Campo de sitio» o, si no, por sus coordenadas. Una especie está presente si se encontró en alguna visita. Una fila sin especie señala un sitio donde no se encontró nada.</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>A row for each record (presence 1) and each background cell (presence 0).</source>
<translation>Una fila por registro (presence 1) y por celda de fondo (presence 0).</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>Study area used</source>
<translation>Área de estudio usada</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>The given or default study area. Give it to “Map a model” as the area to map.</source>
<translation>El área de estudio indicada o la predeterminada. Indíquela en «Cartografiar un modelo» como el área a cartografiar.</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>Where suitable land counts as habitat. Give it to “Map a model”. It is empty if all of the study area counts.</source>
<translation>Dónde el territorio idóneo cuenta como hábitat. Páselo a «Cartografiar un modelo». Está vacío si cuenta toda el área de estudio.</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>Records used</source>
<translation>Registros usados</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>A community's species</source>
<translation>Especies de una comunidad</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>A community's predictors</source>
<translation>Predictores de una comunidad</translation>
</message>
<message>
<location filename="../algorithms/prepare/samples.py" />
<source>The table has {sites:,} sites and {species:,} species.</source>
<translation>La tabla tiene {sites:,} sitios y {species:,} especies.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Screen predictors for correlation</source>
<translation>Cribar predictores por correlación</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Finds predictors that say the same thing, by their correlation and variance inflation, and suggests a subset. Categorical predictors are always kept.
In the modeler, feed the result “Suggested predictors” into “Predictor fields” of a fit.</source>
<translation>Encuentra predictores que dicen lo mismo, por su correlación y su inflación de la varianza, y sugiere un subconjunto. Los predictores categóricos se conservan siempre.
En el diseñador de modelos, conecte el resultado «Predictores sugeridos» a «Campos de predictores» de un ajuste.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Always keep</source>
<translation>Conservar siempre</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Predictors that you know to matter. Their rivals are dropped instead.</source>
<translation>Predictores que usted sabe que importan. En su lugar se descartan sus rivales.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Largest correlation</source>
<translation>Correlación máxima</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Of two predictors that correlate more strongly, in either direction, one is dropped.</source>
<translation>De dos predictores con una correlación más fuerte, en cualquier sentido, se descarta uno.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Largest variance inflation</source>
<translation>Inflación de la varianza máxima</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>This catches a predictor that several others predict between them.</source>
<translation>Detecta un predictor que varios otros predicen entre todos.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Correlation</source>
<translation>Correlación</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Spearman's uses ranks, so it also sees curved relations.</source>
<translation>La de Spearman usa rangos, así que también detecta relaciones curvas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>The advice, with a chart of the correlations.</source>
<translation>La recomendación, con un gráfico de las correlaciones.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Chart</source>
<translation>Gráfico</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>The report's chart, as a PNG or SVG file.</source>
<translation>El gráfico del informe, como archivo PNG o SVG.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>A row for each predictor: whether it is kept, why, and its variance inflation.</source>
<translation>Una fila por predictor: si se conserva, por qué, y su inflación de la varianza.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Suggested predictors</source>
<translation>Predictores sugeridos</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>{names} in “Always keep” (KEEP) is no predictor.</source>
<translation>{names}, en «Conservar siempre» (KEEP), no es un predictor.</translation>
</message>
<message>
<location filename="../algorithms/prepare/screenpredictors.py" />
<source>Suggested predictors: {names}.</source>
<translation>Predictores sugeridos: {names}.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Draw a study area</source>
<translation>Delimitar un área de estudio</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Outlines the land that a species could have reached, from which its background is drawn: a buffered hull, buffered records, or the zones that hold records, such as ecoregions or catchments.
A buffer's outline shows where the records are, and so does a map that is cut to it. For a sensitive species, use zones.</source>
<translation>Delimita el territorio que una especie podría haber alcanzado, del que se extrae su fondo: una envolvente con buffer, los registros con buffer, o las zonas que contienen registros, como ecorregiones o cuencas.
El contorno de un buffer revela dónde están los registros, y también un mapa recortado con él. Para una especie sensible, use zonas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Zones if given, or else a buffered hull (auto)</source>
<translation>Zonas si se indican; si no, envolvente con buffer (auto)</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Buffered hull (hull)</source>
<translation>Envolvente con buffer (hull)</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Buffered records (buffer)</source>
<translation>Registros con buffer (buffer)</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Zones that hold records (zones)</source>
<translation>Zonas que contienen registros (zones)</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>A hull takes in the gaps between records. Buffers leave out those that are wide.</source>
<translation>Una envolvente incluye los huecos entre registros. Los buffers dejan fuera los que son anchos.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Buffer distance (km)</source>
<translation>Distancia del buffer (km)</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>For a hull or buffers: how far the species could have spread. By default, a quarter of the distance across the records, and at least {km} km.</source>
<translation>Para una envolvente o buffers: hasta dónde podría haberse dispersado la especie. Por defecto, un cuarto de la distancia que abarcan los registros, y al menos {km} km.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>Polygons to choose from.</source>
<translation>Polígonos entre los que elegir.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>By default, the area holds them all.</source>
<translation>Por defecto, el área las contiene todas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>One polygon in WGS 84, or the chosen zones with their own columns.</source>
<translation>Un polígono en WGS 84, o las zonas elegidas con sus propias columnas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>The method “zones” needs a polygon layer in “Zones” (ZONES).</source>
<translation>El método «zones» necesita una capa de polígonos en «Zonas» (ZONES).</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>{count:,} zones hold records.</source>
<translation>{count:,} zonas contienen registros.</translation>
</message>
<message>
<location filename="../algorithms/prepare/studyarea.py" />
<source>The buffer is {km:g} km, and the area is {area:,.0f} km².</source>
<translation>El buffer es de {km:g} km, y el área, de {area:,.0f} km².</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>Thin records</source>
<translation>Filtrar registros por distancia</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>Keeps as many records as possible that are all at least a distance apart, measured on the ellipsoid. That softens the pull of well-searched places on a model.
Absences, fossils and rows with no place are dropped first, so that none of them displaces a sighting.</source>
<translation>Conserva el mayor número posible de registros separados entre sí por una distancia mínima, medida sobre el elipsoide. Así se atenúa la influencia de los lugares muy prospectados en un modelo.
Antes se descartan las ausencias, los fósiles y las filas sin ubicación, para que no desplacen a ninguna observación.</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>Least distance (km)</source>
<translation>Distancia mínima (km)</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>About the distance over which searching is clustered: often a few cells.</source>
<translation>Aproximadamente la distancia a la que se agrupa el muestreo: a menudo, unas pocas celdas.</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>By default, each is thinned on its own.</source>
<translation>Por defecto, cada una se filtra por separado.</translation>
</message>
<message>
<location filename="../algorithms/prepare/thin.py" />
<source>Thinned records</source>
<translation>Registros filtrados</translation>
</message>
<message>
<location filename="../algorithms/run.py" />
<source>“{label}” ({name}) must be a number from {low:g} to {high:g}.</source>
<translation>«{label}» ({name}) debe ser un número entre {low:g} y {high:g}.</translation>
</message>
<message>
<location filename="../algorithms/run.py" />
<source>The output “{path}” is a file, and must be a folder.</source>
<translation>La salida «{path}» es un archivo, y debe ser una carpeta.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Model many species</source>
<translation>Modelar muchas especies</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Runs “Model a species” for every species of a layer, under every scenario, and gives each a folder and a verdict. A species that fails gets a row with the reason.
Run it again into the same folder after a stop, or with new records: it redoes only what is missing or changed, and keeps what it replaces.</source>
<translation>Ejecuta «Modelar una especie» para cada especie de una capa, en cada escenario, y da a cada una su carpeta y su dictamen. Una especie que falla recibe una fila con el motivo.
Vuelva a ejecutarlo en la misma carpeta tras una interrupción, o con registros nuevos: solo rehace lo que falta o ha cambiado, y guarda lo que sustituye.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Cancelled. Finished species are kept. Run it again on the same folder to go on.</source>
<translation>Cancelado. Las especies terminadas se conservan. Ejecútelo de nuevo en la misma carpeta para continuar.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Only check, and estimate the time and disk</source>
<translation>Solo comprobar, y estimar el tiempo y el disco</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>It tries one species in a temporary folder, and writes nothing to the output folder.</source>
<translation>Ensaya una especie en una carpeta temporal, y no escribe nada en la carpeta de salida.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Dask scheduler</source>
<translation>Planificador de Dask</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Such as tcp://host:8786. Use only a cluster that you trust: it gets the records, and can run code here.</source>
<translation>Por ejemplo, tcp://host:8786. Use solo un clúster de confianza: recibe los registros y puede ejecutar código en este equipo.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>An empty folder, or that of an earlier batch. Open index.html in it.</source>
<translation>Una carpeta vacía, o la de un lote anterior. Abra su index.html.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>A row for each species, those that failed too.</source>
<translation>Una fila por especie, incluidas las que fallaron.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>A copy of the index page.</source>
<translation>Una copia de la página de índice.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Species with a model</source>
<translation>Especies con modelo</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Species refused or failed</source>
<translation>Especies rechazadas o fallidas</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Estimated seconds, if only checking</source>
<translation>Segundos estimados, si solo se comprueba</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Estimated megabytes, if only checking</source>
<translation>Megabytes estimados, si solo se comprueba</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>The batch writes “{path}”, which is also an input or another output. Move or rename that.</source>
<translation>El lote escribe «{path}», que también es una entrada u otra salida. Muévala o cámbiele el nombre.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>{count:,} rows name no species, and are left out.</source>
<translation>{count:,} filas no nombran ninguna especie, y se omiten.</translation>
</message>
<message>
<location filename="../algorithms/start/batch.py" />
<source>Checked only. What is left to do takes about {minutes:.1f} minutes, and {size:,.0f} MB of the {free:,.0f} MB that are free.</source>
<translation>Solo se ha comprobado. Lo que queda por hacer requiere unos {minutes:.1f} minutos y {size:,.0f} MB de los {free:,.0f} MB libres.</translation>
</message>
<message>
<location filename="../algorithms/start/exampledata.py" />
<source>Make example data</source>
<translation>Crear datos de ejemplo</translation>
</message>
<message>
<location filename="../algorithms/start/exampledata.py" />
<source>Makes an invented island with five predictor rasters, and records of a frog that likes cool, wet forest. Run “Model a species” on them to try Nichecast.
The folder also gets true_suitability.tif, from which the records were drawn. Compare your map with it, but do not use it as a predictor.</source>
<translation>Crea una isla inventada con cinco rásteres de predictores, y registros de una rana que prefiere el bosque fresco y húmedo. Ejecute «Modelar una especie» con ellos para probar Nichecast.
La carpeta también recibe true_suitability.tif, del que se extrajeron los registros. Compare su mapa con él, pero no lo use como predictor.</translation>
</message>
<message>
<location filename="../algorithms/start/exampledata.py" />
<source>Try a few records, and then many, to see what sample size does.</source>
<translation>Pruebe con pocos registros, y luego con muchos, para ver el efecto del tamaño de muestra.</translation>
</message>
<message>
<location filename="../algorithms/start/exampledata.py" />
<source>Where to write the records and the rasters.</source>
<translation>Dónde escribir los registros y los rásteres.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Model a species</source>
<translation>Modelar una especie</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Makes a suitability map, response curves and an evaluation report from occurrence records and environmental rasters.
Pick the records and the rasters, list any rasters of classes as categorical, and press Run. The defaults suit most species.
The model is tested on parts of the study area that it has not seen. Read the report's finding before you use the map.</source>
<translation>Crea un mapa de idoneidad, curvas de respuesta y un informe de evaluación a partir de registros de presencia y rásteres ambientales.
Elija los registros y los rásteres, indique como categóricos los rásteres de clases, y pulse Ejecutar. Los valores por defecto sirven para la mayoría de las especies.
El modelo se prueba en partes del área de estudio que no ha visto. Lea la conclusión del informe antes de usar el mapa.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Suitability from 0 to 1, on the cloglog scale.</source>
<translation>Idoneidad de 0 a 1, en la escala cloglog.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>One HTML page: the finding, the map, the scores, the curves and the settings.</source>
<translation>Una página HTML: la conclusión, el mapa, las métricas, las curvas y la configuración.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>The report's chart of response curves, as a PNG or SVG file.</source>
<translation>El gráfico de curvas de respuesta del informe, como archivo PNG o SVG.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>The records and background that the model was fitted on.</source>
<translation>Los registros y el fondo con los que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Package</source>
<translation>Paquete</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>A folder with all the maps and tables that an agency hands over. Scenarios and zones go here.</source>
<translation>Una carpeta con todos los mapas y tablas que entrega un organismo. Aquí van los escenarios y las zonas.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>p of the test AUC, with null models</source>
<translation>p del AUC de prueba, con modelos nulos</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Verdict</source>
<translation>Dictamen</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Habitat within reach of the records (km²)</source>
<translation>Hábitat al alcance de los registros (km²)</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>Suitable beyond reach (km²)</source>
<translation>Idóneo fuera de alcance (km²)</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>The package needs a folder of its own, but “{folder}” holds other files or outputs. Choose an empty one.</source>
<translation>El paquete necesita su propia carpeta, pero «{folder}» contiene otros archivos o salidas. Elija una vacía.</translation>
</message>
<message>
<location filename="../algorithms/start/modelspecies.py" />
<source>The package goes to “{folder}”.</source>
<translation>El paquete se escribe en «{folder}».</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>{function}() has no argument {names}. Its arguments are: {known}.</source>
<translation>{function}() no tiene el argumento {names}. Sus argumentos son: {known}.</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>“{name}” must be {expected}, but it is {value}.</source>
<translation>«{name}» debe ser {expected}, pero es {value}.</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>a path</source>
<translation>una ruta</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>one name</source>
<translation>un solo nombre</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>True or False</source>
<translation>True o False</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>a number from {low:,} to {high:,}</source>
<translation>un número de {low:,} a {high:,}</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>a whole number</source>
<translation>un número entero</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>GDAL does not know the CRS “{crs}”.</source>
<translation>GDAL no conoce el SRC «{crs}».</translation>
</message>
<message>
<location filename="../api/arguments.py" />
<source>one of {names}</source>
<translation>uno de {names}</translation>
</message>
<message>
<location filename="../api/fitting.py" />
<source>Give “samples” or “columns”: they are two names for one argument.</source>
<translation>Indique «samples» o «columns»: son dos nombres del mismo argumento.</translation>
</message>
<message>
<location filename="../api/fitting.py" />
<source>No fold could be tested.</source>
<translation>No se pudo probar ninguna partición.</translation>
</message>
<message>
<location filename="../api/mapping.py" />
<source>a dict from predictors to the names of rasters</source>
<translation>un diccionario de predictores a nombres de rásteres</translation>
</message>
<message>
<location filename="../api/mapping.py" />
<source>No predictor is named {unknown}. The predictors are {names}.</source>
<translation>Ningún predictor se llama {unknown}. Los predictores son {names}.</translation>
</message>
<message>
<location filename="../api/model.py" />
<source>a model, or the path of a model file</source>
<translation>un modelo, o la ruta de un archivo de modelo</translation>
</message>
<message>
<location filename="../api/rasters.py" />
<source>No predictor raster was given. Choose at least one.</source>
<translation>No se indicó ningún ráster de predictores. Elija al menos uno.</translation>
</message>
<message>
<location filename="../api/records.py" />
<source>These records are already read. Give “crs” to read_records().</source>
<translation>Estos registros ya se leyeron. Indique «crs» en read_records().</translation>
</message>
<message>
<location filename="../api/samples.py" />
<source>“{table}” has no column “presence”. Add one, or give the 1s and 0s as the argument “presence”.</source>
<translation>«{table}» no tiene la columna «presence». Añádala, o indique los 1 y los 0 en el argumento «presence».</translation>
</message>
<message>
<location filename="../api/samples.py" />
<source>“{table}” has no predictor: {names} are reserved for other uses. To use such a column as a predictor, name it in “fields”.</source>
<translation>«{table}» no tiene ningún predictor: {names} se reservan para otros usos. Para usar una de esas columnas como predictor, nómbrela en «fields».</translation>
</message>
<message>
<location filename="../api/samples.py" />
<source>{names} will be used as predictors. If that is wrong, name others in “fields”.</source>
<translation>{names} se usarán como predictores. Si no es correcto, nombre otros en «fields».</translation>
</message>
<message>
<location filename="../api/samples.py" />
<source>a 1 or 0 for each row, or the name of a column</source>
<translation>un 1 o un 0 por fila, o el nombre de una columna</translation>
</message>
<message>
<location filename="../api/tables.py" />
<source>a dict of named columns, a data frame or a path</source>
<translation>un diccionario de columnas con nombre, un data frame o una ruta</translation>
</message>
<message>
<location filename="../api/tables.py" />
<source>“{table}” has several columns named {names}. Keep one of each.</source>
<translation>«{table}» tiene varias columnas llamadas {names}. Deje una de cada.</translation>
</message>
<message>
<location filename="../api/tables.py" />
<source>one column of values</source>
<translation>una columna de valores</translation>
</message>
<message>
<location filename="../api/tables.py" />
<source>The columns must have the same length, but their lengths differ: {lengths}.</source>
<translation>Las columnas deben tener la misma longitud, pero sus longitudes difieren: {lengths}.</translation>
</message>
<message>
<location filename="../workflows/batch/batch.py" />
<source>Too few records: a model needs at least {fewest}.</source>
<translation>Hay demasiado pocos registros: un modelo necesita al menos {fewest}.</translation>
</message>
<message>
<location filename="../workflows/batch/folder.py" />
<source>The batch in “{folder}” has not finished {names}. Let it finish, or run it again.</source>
<translation>El lote de «{folder}» no ha terminado {names}. Espere a que termine o vuelva a ejecutarlo.</translation>
</message>
<message>
<location filename="../workflows/batch/folder.py" />
<source>“{folder}” holds no finished run. Give the folder of a batch, or the package of “Model a species”.</source>
<translation>«{folder}» no contiene ninguna ejecución terminada. Indique la carpeta de un lote, o el paquete de «Modelar una especie».</translation>
</message>
<message>
<location filename="../workflows/batch/folder.py" />
<source>Another batch is running in “{folder}”. Wait until it ends, or choose another folder.</source>
<translation>Otro lote se está ejecutando en «{folder}». Espere a que termine o elija otra carpeta.</translation>
</message>
<message>
<location filename="../workflows/batch/jobs.py" />
<source>A worker has Nichecast {found}, and this batch needs {wanted}.</source>
<translation>Un nodo de trabajo tiene Nichecast {found}, y este lote necesita {wanted}.</translation>
</message>
<message>
<location filename="../workflows/batch/jobs.py" />
<source>A worker cannot see “{path}”. Every worker needs the rasters and the output folder at the same paths.</source>
<translation>Un nodo de trabajo no ve «{path}». Todos los nodos necesitan los rásteres y la carpeta de salida en las mismas rutas.</translation>
</message>
<message>
<location filename="../workflows/batch/jobs.py" />
<source>Its folder was changed meanwhile.</source>
<translation>Su carpeta se modificó mientras tanto.</translation>
</message>
<message>
<location filename="../workflows/batch/planning.py" />
<source>“{layer}” names no species. Check “Species field” (SPECIES_FIELD).</source>
<translation>«{layer}» no nombra ninguna especie. Compruebe «Campo de especie» (SPECIES_FIELD).</translation>
</message>
<message>
<location filename="../workflows/batch/planning.py" />
<source>“{folder}” holds other files than a batch's. Choose an empty folder, or that of an earlier batch.</source>
<translation>«{folder}» contiene archivos que no son de un lote. Elija una carpeta vacía, o la de un lote anterior.</translation>
</message>
<message>
<location filename="../workflows/batch/planning.py" />
<source>“{layer}” has {count:,} species, and the limit is {most:,}.</source>
<translation>«{layer}» tiene {count:,} especies, y el límite es {most:,}.</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>A scheduler needs Dask in QGIS's Python: pip install “dask[distributed]”. Without one, threads are used.</source>
<translation>Un planificador necesita Dask en el Python de QGIS: pip install "dask[distributed]". Sin planificador se usan hilos.</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>No Dask scheduler answers at “{address}” ({cause}). Start one, or clear SCHEDULER to use threads.</source>
<translation>Ningún planificador de Dask responde en «{address}» ({cause}). Inicie uno, o vacíe SCHEDULER para usar hilos.</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>The connection to the Dask scheduler at “{address}” was lost. Finished species are kept. Start the scheduler, and run the batch again to go on.</source>
<translation>Se perdió la conexión con el planificador de Dask en «{address}». Las especies terminadas se conservan. Inicie el planificador y vuelva a ejecutar el lote para continuar.</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>The scheduler at “{address}” has no workers.</source>
<translation>El planificador de «{address}» no tiene nodos de trabajo.</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>It cannot load Nichecast {version} ({cause}).</source>
<translation>No puede cargar Nichecast {version} ({cause}).</translation>
</message>
<message>
<location filename="../workflows/batch/runners.py" />
<source>The cluster has no workers left. Run the batch again to go on.</source>
<translation>Al clúster no le quedan nodos de trabajo. Vuelva a ejecutar el lote para continuar.</translation>
</message>
<message>
<location filename="../workflows/conservation/beyond_reach.py" />
<source>“{layer}” holds no record, so the map is a transfer. The habitat (HABITAT_KM2) is only the part within reach of records, and the rest is given apart (BEYOND_REACH_KM2). Change, zones and richness count both.</source>
<translation>«{layer}» no contiene ningún registro, así que el mapa es una transferencia. El hábitat (HABITAT_KM2) es solo la parte al alcance de los registros, y el resto se da aparte (BEYOND_REACH_KM2). El cambio, las zonas y la riqueza cuentan ambos.</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>“{name}” shares no cell with the present's map.</source>
<translation>«{name}» no comparte ninguna celda con el mapa del presente.</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>The novelty map of “{name}” has no data on {area} ({share:.2%} of the map). The extrapolated shares are those of the rest.</source>
<translation>El mapa de condiciones no análogas de «{name}» no tiene datos en {area} (el {share:.2%} del mapa). Las proporciones extrapoladas son las del resto.</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>“{other}” and “{present}” are not classed at one threshold. Give the suitability maps of both.</source>
<translation>«{other}» y «{present}» no están clasificados con el mismo umbral. Indique los mapas de idoneidad de ambos.</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>“{other}” and “{present}” come from different models, or are on different scales.</source>
<translation>«{other}» y «{present}» proceden de modelos distintos, o están en escalas distintas.</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>unsuitable</source>
<translation>no idóneo</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>loss</source>
<translation>pérdida</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>stable</source>
<translation>estable</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>gain</source>
<translation>ganancia</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>gain, out of reach</source>
<translation>ganancia, fuera de alcance</translation>
</message>
<message>
<location filename="../workflows/conservation/change.py" />
<source>mean of {family}</source>
<translation>media de {family}</translation>
</message>
<message>
<location filename="../workflows/conservation/range_size.py" />
<source>All its records are flagged.</source>
<translation>Todos sus registros están señalados.</translation>
</message>
<message>
<location filename="../workflows/conservation/range_size.py" />
<source>With the flagged records, the EOO is {eoo:,.0f} km² and the AOO {aoo:,.0f} km².</source>
<translation>Con los registros señalados, la EOO es de {eoo:,.0f} km² y el AOO de {aoo:,.0f} km².</translation>
</message>
<message>
<location filename="../workflows/conservation/range_size.py" />
<source>With the flagged records there are no figures. {why}</source>
<translation>Con los registros señalados no hay cifras. {why}</translation>
</message>
<message>
<location filename="../workflows/conservation/range_size.py" />
<source>2 km cells, Lambert azimuthal equal-area, from longitude {0} and latitude {1}</source>
<translation>Celdas de 2 km, acimutal equivalente de Lambert, desde la longitud {0} y la latitud {1}</translation>
</message>
<message>
<location filename="../workflows/conservation/range_size.py" />
<source>The records span more than a hemisphere, so they have no convex hull. Assess each region apart.</source>
<translation>Los registros abarcan más de un hemisferio, así que no tienen envolvente convexa. Evalúe cada región por separado.</translation>
</message>
<message>
<location filename="../workflows/conservation/richness.py" />
<source>Give from 1 to {most:,} maps. Those of models that were judged unusable do not count.</source>
<translation>Indique de 1 a {most:,} mapas. No cuentan los de modelos que se juzgaron inutilizables.</translation>
</message>
<message>
<location filename="../workflows/conservation/richness.py" />
<source>Number of species</source>
<translation>Número de especies</translation>
</message>
<message>
<location filename="../workflows/conservation/richness.py" />
<source>Rarity-weighted richness</source>
<translation>Riqueza ponderada por rareza</translation>
</message>
<message>
<location filename="../workflows/conservation/richness.py" />
<source>Species modelled</source>
<translation>Especies modeladas</translation>
</message>
<message>
<location filename="../workflows/conservation/richness.py" />
<source>“{name}” does not run from 0 to 1, so it cannot be summed. Map it on the cloglog scale.</source>
<translation>«{name}» no va de 0 a 1, así que no se puede sumar. Cartografíelo en la escala cloglog.</translation>
</message>
<message>
<location filename="../workflows/conservation/survey_sites.py" />
<source>Only {count:,} sites fit at these distances.</source>
<translation>Con estas distancias solo caben {count:,} sitios.</translation>
</message>
<message>
<location filename="../workflows/conservation/survey_sites.py" />
<source>No site was found, as the map has no data in the area to search.</source>
<translation>No se encontró ningún sitio, porque el mapa no tiene datos en el área de búsqueda.</translation>
</message>
<message>
<location filename="../workflows/conservation/survey_sites.py" />
<source>No site was found, as every cell is within {km:g} km of a record or a surveyed absence. Give a smaller distance (DISTANCE_KM).</source>
<translation>No se encontró ningún sitio, porque todas las celdas están a menos de {km:g} km de un registro o de una ausencia muestreada. Indique una distancia menor (DISTANCE_KM).</translation>
</message>
<message>
<location filename="../workflows/conservation/survey_sites.py" />
<source>No site is left to survey: every cell of the map already holds a record or a surveyed absence.</source>
<translation>No queda ningún sitio por muestrear: todas las celdas del mapa ya contienen un registro o una ausencia muestreada.</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>“{name}” has no CRS, and km² need one. Assign it to the layer.</source>
<translation>«{name}» no tiene SRC, y los km² lo necesitan. Asígneselo a la capa.</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>{label}, extrapolated</source>
<translation>{label}, con extrapolación</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>{label}, novelty unknown</source>
<translation>{label}, extrapolación desconocida</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>not modelled</source>
<translation>no modelado</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>“{name}” is not a map of classes: those are whole numbers of up to 15 digits. Run “Classify habitat by a threshold” on it first.</source>
<translation>«{name}» no es un mapa de clases: estas son números enteros de hasta 15 dígitos. Ejecute antes «Clasificar el hábitat con un umbral».</translation>
</message>
<message>
<location filename="../workflows/conservation/zonal.py" />
<source>“{name}” has more than {most:,} different values in the zones. Group them into classes with “Reclassify by table”.</source>
<translation>«{name}» tiene más de {most:,} valores distintos en las zonas. Agrúpelos en clases con «Reclasificar por tabla».</translation>
</message>
<message>
<location filename="../workflows/derive/bioclim.py" />
<source>“{name}” is given twice. TMIN, TMAX and PRECIPITATION each need their own layers.</source>
<translation>«{name}» se indicó dos veces. TMIN, TMAX y PRECIPITATION necesitan cada uno sus propias capas.</translation>
</message>
<message>
<location filename="../workflows/derive/bioclim.py" />
<source>“{name}” has a cell of {value:.6g} (in °C or mm), which no climate has. If that means “no data”, enter the layer's own value under Layer Properties &gt; Transparency &gt; Additional no data value.</source>
<translation>«{name}» tiene una celda de {value:.6g} (en °C o mm), que no se da en ningún clima. Si significa «sin datos», introduzca el valor propio de la capa en Propiedades de la capa &gt; Transparencia &gt; Valores adicionales 'sin dato'.</translation>
</message>
<message>
<location filename="../workflows/derive/bioclim.py" />
<source>{variable} is read in {unit}, from “{first}” (January) to “{last}” (December).</source>
<translation>{variable} se lee en {unit}, de «{first}» (enero) a «{last}» (diciembre).</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” has only one class here, so its share is 1 everywhere. If its cells with no data are other land, give them a code with “Fill NoData cells”.</source>
<translation>“{name}” solo tiene una clase aquí, así que su proporción es 1 en todas partes. Si sus celdas sin datos son otro terreno, deles un código con “Rellenar celdas sin datos”.</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” is read as patches: the gaps between them are land of no class (GAPS).</source>
<translation>“{name}” se lee como parches: los huecos entre ellos son terreno sin clase (GAPS).</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” is read as a map of all the land: its gaps have no data (GAPS).</source>
<translation>“{name}” se lee como un mapa de todo el terreno: sus huecos no tienen datos (GAPS).</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>Polygons with no class, which are left out: {count:,}.</source>
<translation>Polígonos sin clase, que se omiten: {count:,}.</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>The field “{field}” of “{name}” is empty. Choose another (FIELD).</source>
<translation>El campo “{field}” de “{name}” está vacío. Elija otro (FIELD).</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” has more than {most} different values, and each class would be a band. Merge its classes first. If the values are continuous, use them as they are.</source>
<translation>“{name}” tiene más de {most} valores distintos, y cada clase sería una banda. Combine antes sus clases. Si los valores son continuos, úselos tal como están.</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” has continuous values, not class codes. Use it as a predictor as it is, or make classes with “Reclassify by table”. Resample classes only by nearest neighbour.</source>
<translation>“{name}” tiene valores continuos, no códigos de clase. Úselo como predictor tal como está, o cree clases con “Reclasificar por tabla”. Remuestree las clases solo por vecino más próximo.</translation>
</message>
<message>
<location filename="../workflows/derive/cover.py" />
<source>“{name}” has no class in any cell of the grid. Check its extent and its CRS, and the raster in GRID.</source>
<translation>“{name}” no tiene ninguna clase en las celdas de la cuadrícula. Compruebe su extensión y su SRC, y el ráster de GRID.</translation>
</message>
<message>
<location filename="../workflows/derive/cover_cells.py" />
<source>“{name}” has no CRS, and true distances need one. Assign it under Layer Properties &gt; Source.</source>
<translation>“{name}” no tiene SRC, y las distancias reales necesitan uno. Asígnelo en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../workflows/derive/distance.py" />
<source>The density is 0 everywhere: no feature of “{name}” is within reach, or all lie where the raster in GRID has no data.</source>
<translation>La densidad es 0 en todas partes: ningún objeto de “{name}” está al alcance, o todos están donde el ráster de GRID no tiene datos.</translation>
</message>
<message>
<location filename="../workflows/derive/distance.py" />
<source>The coordinates of “{name}” are no places in its CRS, {crs}. Assign the right one under Layer Properties &gt; Source.</source>
<translation>Las coordenadas de “{name}” no son lugares en su SRC, {crs}. Asigne el correcto en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../workflows/derive/layers_file.py" />
<source>“{name}” has no value in any cell of the grid. Check its extent, its CRS and its no-data value, and the raster in GRID.</source>
<translation>«{name}» no tiene valor en ninguna celda de la cuadrícula. Revise su extensión, su SRC y su valor sin datos, y el ráster de GRID.</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>°C</source>
<translation>°C</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>tenths of °C</source>
<translation>décimas de °C</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>kelvin</source>
<translation>kelvin</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>tenths of kelvin</source>
<translation>décimas de kelvin</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>°F</source>
<translation>°F</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>hundredths of °C</source>
<translation>centésimas de °C</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>mm per month</source>
<translation>mm por mes</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>mm per day</source>
<translation>mm por día</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>mm per second (kg/m²/s)</source>
<translation>mm por segundo (kg/m²/s)</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>metres per day</source>
<translation>metros por día</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>inches per month</source>
<translation>pulgadas por mes</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>tenths of mm per month</source>
<translation>décimas de mm por mes</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>hundredths of mm per month</source>
<translation>centésimas de mm por mes</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>The units of the temperatures are unclear or mixed: TMIN (“{tmin}”) runs from {0:.4g} to {1:.4g}, and TMAX (“{tmax}”) from {2:.4g} to {3:.4g}. Give all 24 layers the same units, and choose them under “Units of temperature” (TEMPERATURE_UNITS).</source>
<translation>Las unidades de las temperaturas no están claras o están mezcladas: TMIN («{tmin}») va de {0:.4g} a {1:.4g}, y TMAX («{tmax}»), de {2:.4g} a {3:.4g}. Ponga las 24 capas en las mismas unidades, y elíjalas en «Unidades de temperatura» (TEMPERATURE_UNITS).</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>PRECIPITATION (“{name}”) runs from {low:.4g} to {high:.4g}, which is unlikely in {unit}. Check the layers, and choose their units under “Units of precipitation” (PRECIPITATION_UNITS).</source>
<translation>PRECIPITATION («{name}») va de {low:.4g} a {high:.4g}, lo que es improbable en {unit}. Revise las capas, y elija sus unidades en «Unidades de precipitación» (PRECIPITATION_UNITS).</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>In month {month}, TMAX (“{tmax}”) is not above TMIN (“{tmin}”) in most cells. Check that they are not swapped, and that their months are in the same order.</source>
<translation>En el mes {month}, TMAX («{tmax}») no supera a TMIN («{tmin}») en la mayoría de las celdas. Compruebe que no estén intercambiadas, y que sus meses estén en el mismo orden.</translation>
</message>
<message>
<location filename="../workflows/derive/monthly_units.py" />
<source>The bands of “{name}” name no month, and their seasons suggest the order 1, 10, 11, 12, 2 and so on. Give the 12 files that it was made from, or name its bands.</source>
<translation>Las bandas de «{name}» no nombran ningún mes, y sus estaciones sugieren el orden 1, 10, 11, 12, 2, etc. Indique los 12 archivos con los que se creó, o ponga nombre a sus bandas.</translation>
</message>
<message>
<location filename="../workflows/derive/months.py" />
<source>{variable} has {count} bands, and needs 12: one for each month. Choose 12 rasters, or one with 12 bands.</source>
<translation>{variable} tiene {count} bandas, y necesita 12: una por mes. Elija 12 rásteres, o uno con 12 bandas.</translation>
</message>
<message>
<location filename="../workflows/derive/months.py" />
<source>The names of the layers, files and bands in {variable} give different orders of the months: see {names}. Rename them so that they agree.</source>
<translation>Los nombres de las capas, los archivos y las bandas de {variable} dan órdenes distintos de los meses: vea {names}. Cámbielos para que coincidan.</translation>
</message>
<message>
<location filename="../workflows/derive/months.py" />
<source>In {variable}, the month of {names} is not clear. Put one month in each name, as a number from 1 to 12 or as a word.</source>
<translation>En {variable}, el mes de {names} no está claro. Ponga un solo mes en cada nombre, como número del 1 al 12 o como palabra.</translation>
</message>
<message>
<location filename="../workflows/derive/months.py" />
<source>“{name}” is given as {variable}, but its name says that it is another variable. Check that the inputs are not swapped or mixed, or rename it.</source>
<translation>«{name}» se indicó como {variable}, pero su nombre dice que es otra variable. Compruebe que las entradas no estén intercambiadas ni mezcladas, o cámbiele el nombre.</translation>
</message>
<message>
<location filename="../workflows/derive/months.py" />
<source>In {variable}, {names} are all for month {month}, and month {missing} is missing. Choose one layer for each month.</source>
<translation>En {variable}, {names} son todas del mes {month}, y falta el mes {missing}. Elija una capa para cada mes.</translation>
</message>
<message>
<location filename="../workflows/derive/terrain.py" />
<source>“{name}” has no CRS that places it on the Earth, so the size of its cells is unknown. Assign one under Layer Properties &gt; Source.</source>
<translation>«{name}» no tiene un SRC que lo sitúe en la Tierra, así que se desconoce el tamaño de sus celdas. Asigne uno en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../workflows/derive/terrain.py" />
<source>“{name}” reaches beyond the poles in {crs}, so that is not its CRS. Assign the right one under Layer Properties &gt; Source.</source>
<translation>«{name}» va más allá de los polos en {crs}, así que ese no es su SRC. Asigne el correcto en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../workflows/derive/terrain.py" />
<source>The coordinates of “{name}” look like degrees, but its CRS is {crs}. Assign the right one under Layer Properties &gt; Source.</source>
<translation>Las coordenadas de «{name}» parecen grados, pero su SRC es {crs}. Asigne el correcto en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../workflows/derive/terrain.py" />
<source>“{name}” gives its heights in “{unit}”. They are converted to metres.</source>
<translation>«{name}» da sus alturas en «{unit}». Se convierten a metros.</translation>
</message>
<message>
<location filename="../workflows/evaluation/independent_sites.py" />
<source>The Boyce index is undefined, because pseudo-absences do not show which conditions are available. Give samples that have background cells in LANDSCAPE.</source>
<translation>El índice de Boyce no está definido, porque las pseudoausencias no indican qué condiciones están disponibles. Indique en LANDSCAPE muestras que tengan celdas de fondo.</translation>
</message>
<message>
<location filename="../workflows/evaluation/independent_sites.py" />
<source>The samples in LANDSCAPE have only pseudo-absences, and no background cell.</source>
<translation>Las muestras de LANDSCAPE solo tienen pseudoausencias, y ninguna celda de fondo.</translation>
</message>
<message>
<location filename="../workflows/evaluation/independent_sites.py" />
<source>the best on all the test data. For the scores, each fifth of the sites was judged at the best threshold of the other four</source>
<translation>el mejor con todos los datos de prueba. Para las métricas, cada quinta parte de los sitios se juzgó con el mejor umbral de las otras cuatro</translation>
</message>
<message>
<location filename="../workflows/evaluation/independent_sites.py" />
<source>A training rule needs the model that made the map (MODEL).</source>
<translation>Una regla de entrenamiento necesita el modelo que generó el mapa (MODEL).</translation>
</message>
<message>
<location filename="../workflows/evaluation/null_inputs.py" />
<source>A bias raster or a target group needs samples with x and y, or lon and lat.</source>
<translation>Un ráster de sesgo o un grupo objetivo necesita muestras con x e y, o lon y lat.</translation>
</message>
<message>
<location filename="../workflows/evaluation/null_inputs.py" />
<source>The bias raster “{name}” has no value at {share:.0%} of the samples. Widen it.</source>
<translation>El ráster de sesgo «{name}» no tiene valor en el {share:.0%} de las muestras. Amplíelo.</translation>
</message>
<message>
<location filename="../workflows/evaluation/null_inputs.py" />
<source>The target group “{name}” has under {fewest} sites in the study area.</source>
<translation>El grupo objetivo «{name}» tiene menos de {fewest} sitios en el área de estudio.</translation>
</message>
<message>
<location filename="../workflows/evaluation/null_inputs.py" />
<source>The scenario has values in under half of the study area. It must cover it.</source>
<translation>El escenario tiene valores en menos de la mitad del área de estudio. Debe cubrirla.</translation>
</message>
<message>
<location filename="../workflows/fetch/archives.py" />
<source>{source} has no scenarios. Choose WorldClim or CHELSA as the source.</source>
<translation>{source} no tiene escenarios. Elija WorldClim o CHELSA como fuente.</translation>
</message>
<message>
<location filename="../workflows/fetch/archives.py" />
<source>In your sources.json, “{path}” of “{source}” may hold only {fields}.</source>
<translation>En su sources.json, «{path}» de «{source}» solo puede contener {fields}.</translation>
</message>
<message>
<location filename="../workflows/fetch/archives.py" />
<source>{source} has no {names}. For {parameter}, choose among {known}.</source>
<translation>{source} no tiene {names}. Para {parameter}, elija entre {known}.</translation>
</message>
<message>
<location filename="../workflows/fetch/archives.py" />
<source>{source} has no variable “{name}”. For VARIABLES, choose among {known}.</source>
<translation>{source} no tiene la variable «{name}». Para VARIABLES, elija entre {known}.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>its reply is not the data that was asked for</source>
<translation>su respuesta no son los datos solicitados</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>it sent the wrong part of the file</source>
<translation>envió una parte equivocada del archivo</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>{host} did not answer properly ({cause}). Try again later. If it goes on, check the connection, and the proxy in QGIS's network settings.</source>
<translation>{host} no respondió correctamente ({cause}). Inténtelo más tarde. Si continúa, revise la conexión y el proxy en la configuración de red de QGIS.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>{host} redirects the request again and again. Check the server's address.</source>
<translation>{host} redirige la solicitud una y otra vez. Revise la dirección del servidor.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>A server's address must start with https:// or http://, and hold no user name or password. Check “Server” (SERVER), and your own sources.json if you have one.</source>
<translation>La dirección de un servidor debe empezar por https:// o http://, y no contener nombre de usuario ni contraseña. Revise «Servidor» (SERVER) y su propio sources.json, si lo tiene.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>{host} sent more than the {size:,} bytes expected. Check the server's address.</source>
<translation>{host} envió más de los {size:,} bytes esperados. Revise la dirección del servidor.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>the connection was cut</source>
<translation>se cortó la conexión</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>{host} redirects to an address that is not secure. Try again later.</source>
<translation>{host} redirige a una dirección que no es segura. Inténtelo más tarde.</translation>
</message>
<message>
<location filename="../workflows/fetch/client.py" />
<source>{host} refused the request ({cause}). Check the inputs and the server's address.</source>
<translation>{host} rechazó la solicitud ({cause}). Revise las entradas y la dirección del servidor.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>{host} does not answer as GBIF's API does. Check “Server” (SERVER).</source>
<translation>{host} no responde como la API de GBIF. Revise «Servidor» (SERVER).</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>“{typed}” matches {found}: {rank}, key {key}.</source>
<translation>«{typed}» coincide con {found}: {rank}, clave {key}.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>GBIF has no “{typed}”, and took it for {found}. Check that you meant it.</source>
<translation>GBIF no tiene «{typed}» y lo tomó por {found}. Compruebe que es lo que buscaba.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>{found} is a synonym of {name}. The records are all those of {name}, which may be a wider taxon.</source>
<translation>{found} es un sinónimo de {name}. Los registros son todos los de {name}, que puede ser un taxón más amplio.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>“{typed}” matches {name}, which is a {rank} and not a species. Check the spelling, and give the whole scientific name.</source>
<translation>«{typed}» coincide con {name}, que tiene el rango {rank} y no es una especie. Revise la ortografía y escriba el nombre científico completo.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>GBIF gives {species} no {rank}. In “Target group” (TARGET_TAXON), name another taxon. Its lineage is: {lineage}.</source>
<translation>GBIF no asigna a {species} el rango {rank}. En «Grupo objetivo» (TARGET_TAXON), indique otro taxón. Su linaje es: {lineage}.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>A target group needs many species, and “{typed}” is one. Give a genus, family, order or class in “Target group” (TARGET_TAXON).</source>
<translation>Un grupo objetivo necesita muchas especies, y «{typed}» es una sola. Indique un género, una familia, un orden o una clase en «Grupo objetivo» (TARGET_TAXON).</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>GBIF does not know “{typed}”. It matches only the {rank} {name}, so no records were fetched. Check the spelling, or add the name's author.</source>
<translation>GBIF no conoce «{typed}». Solo coincide con {name}, de rango {rank}, así que no se obtuvo ningún registro. Revise la ortografía o añada el autor del nombre.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_names.py" />
<source>GBIF finds no single match for “{typed}”. Give the scientific name, check its spelling, and add its author if two taxa share it.</source>
<translation>GBIF no encuentra una coincidencia única para «{typed}». Escriba el nombre científico, revise su ortografía y añada su autor si dos taxones lo comparten.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_orders.py" />
<source>A password is sent only to an https:// address. Check “Server” (SERVER).</source>
<translation>Una contraseña solo se envía a una dirección https://. Revise «Servidor» (SERVER).</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_orders.py" />
<source>GBIF refused the account. Check its password, and give its user name rather than the email address.</source>
<translation>GBIF rechazó la cuenta. Revise su contraseña, e indique el nombre de usuario en lugar del correo electrónico.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_orders.py" />
<source>GBIF's download is not ready: its status is {status}. See {page}. If it finishes there, give its ZIP file to any tool as the records.</source>
<translation>La descarga de GBIF no está lista: su estado es {status}. Vea {page}. Si termina allí, use su archivo ZIP como registros en cualquier herramienta.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>Give a scientific name in “Species” (SPECIES).</source>
<translation>Escriba un nombre científico en «Especie» (SPECIES).</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>The first year, {first}, is after the last, {last}. Swap them.</source>
<translation>El primer año, {first}, es posterior al último, {last}. Intercámbielos.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>“{layer}” (AREA) has no CRS that places it on Earth. Set its CRS.</source>
<translation>«{layer}» (AREA) no tiene un SRC que la sitúe en la Tierra. Asígnele su SRC.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>{name}: {count:,} records.</source>
<translation>{name}: {count:,} registros.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>{species} is not in {group}. Check that both are searched for in one way.</source>
<translation>{species} no pertenece a {group}. Compruebe que ambos se buscan de la misma manera.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>GBIF has {count:,} records of {name} in and around the area, and the limit is {most:,}. Choose a smaller area, fewer years or a smaller taxon.</source>
<translation>GBIF tiene {count:,} registros de {name} en el área y sus alrededores, y el límite es {most:,}. Elija un área menor, menos años o un taxón más pequeño.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>GBIF has {count:,} records of {name} in and around the area. A search gives only the first {most:,}, which would be a biased sample. To use GBIF's download service, make a free account at GBIF.org, and add it in “GBIF account” (ACCOUNT) as “Basic authentication”. Or choose a smaller area or fewer years.</source>
<translation>GBIF tiene {count:,} registros de {name} en el área y sus alrededores. Una búsqueda da solo los primeros {most:,}, que serían una muestra sesgada. Para usar el servicio de descargas de GBIF, cree una cuenta gratuita en GBIF.org y añádala en «Cuenta de GBIF» (ACCOUNT) como «Autenticación básica». O elija un área menor o menos años.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>GBIF is preparing the records of {name}, which often takes 15 minutes. If you cancel, you can still get them at {page}</source>
<translation>GBIF está preparando los registros de {name}, lo que suele tardar 15 minutos. Si cancela, aún podrá obtenerlos en {page}</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_records.py" />
<source>GBIF has no records of {name} with coordinates in this area and these years. Choose a larger area or more years.</source>
<translation>GBIF no tiene registros de {name} con coordenadas en esta área y estos años. Elija un área mayor o más años.</translation>
</message>
<message>
<location filename="../workflows/fetch/gbif_search.py" />
<source>GBIF sent {received:,} of its {expected:,} records. A part of them would be a biased sample, so none is kept. Try again later.</source>
<translation>GBIF envió {received:,} de sus {expected:,} registros. Una parte sería una muestra sesgada, así que no se conserva ninguno. Inténtelo más tarde.</translation>
</message>
<message>
<location filename="../workflows/fetch/layer_checks.py" />
<source>{name} has no data in the area</source>
<translation>{name} no tiene datos en el área</translation>
</message>
<message>
<location filename="../workflows/fetch/layer_checks.py" />
<source>{0} has impossible values in {share:.0%} of the cells</source>
<translation>{0} tiene valores imposibles en el {share:.0%} de las celdas</translation>
</message>
<message>
<location filename="../workflows/fetch/layer_checks.py" />
<source>{0} is below {1} in {share:.0%} of the cells, so one is mislabelled</source>
<translation>{0} es menor que {1} en el {share:.0%} de las celdas, así que una de las dos está mal etiquetada</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Tree cover</source>
<translation>Cobertura arbórea</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Shrubland</source>
<translation>Matorral</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Grassland</source>
<translation>Pastizal</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Cropland</source>
<translation>Cultivos</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Built-up</source>
<translation>Zona construida</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Bare or sparse vegetation</source>
<translation>Suelo desnudo o vegetación escasa</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Snow and ice</source>
<translation>Nieve y hielo</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Permanent water</source>
<translation>Agua permanente</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Herbaceous wetland</source>
<translation>Humedal herbáceo</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Mangroves</source>
<translation>Manglares</translation>
</message>
<message>
<location filename="../workflows/fetch/legend.py" />
<source>Moss and lichen</source>
<translation>Musgos y líquenes</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>it shows another part of the world</source>
<translation>muestra otra parte del mundo</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>The file “{file}” cannot be used: {cause}. It was removed from the cache. Try again later, or choose another source or resolution.</source>
<translation>El archivo «{file}» no se puede usar: {cause}. Se quitó de la caché. Inténtelo más tarde, o elija otra fuente u otra resolución.</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>it is empty or cut short</source>
<translation>está vacío o incompleto</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>its layers are too large, or are encrypted</source>
<translation>sus capas son demasiado grandes o están cifradas</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>it lacks “{name}”</source>
<translation>le falta «{name}»</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>it has {count} bands, and should have {expected}</source>
<translation>tiene {count} bandas y debería tener {expected}</translation>
</message>
<message>
<location filename="../workflows/fetch/pieces.py" />
<source>it holds {found}, not {name}</source>
<translation>contiene {found}, no {name}</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>Scenarios need a climate variable. Add one to VARIABLES.</source>
<translation>Los escenarios necesitan una variable climática. Añada una a VARIABLES.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>“{name}” needs {count:,} files, and the limit is {most:,}. Choose a smaller area, or fewer scenarios.</source>
<translation>«{name}» necesita {count:,} archivos y el límite es de {most:,}. Elija un área menor o menos escenarios.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>The sea cannot be masked, because this QGIS lacks its map of the world. Turn off “Mask the sea” (MASK_SEA).</source>
<translation>No se puede enmascarar el mar, porque a este QGIS le falta su mapa del mundo. Desactive «Enmascarar el mar» (MASK_SEA).</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>{source} has no file “{file}”. Not every climate model has every pathway and period. Leave this one out, or check the server's address.</source>
<translation>{source} no tiene el archivo «{file}». No todos los modelos climáticos tienen todas las trayectorias y periodos. Omita este, o compruebe la dirección del servidor.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>{source} has no file for this area, such as “{file}”. Check that the area is on land, and check its CRS and the server's address.</source>
<translation>{source} no tiene ningún archivo para esta área, como «{file}». Compruebe que el área esté en tierra, y revise su SRC y la dirección del servidor.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>{source} has no file “{file}”. The archive may have moved. Give its new address as “Server” (SERVER), or choose another resolution.</source>
<translation>{source} no tiene el archivo «{file}». Puede que el repositorio se haya trasladado. Dé su nueva dirección en «Servidor» (SERVER), o elija otra resolución.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>{source} lacks tiles on land, so these have no data: {files}.</source>
<translation>A {source} le faltan teselas en tierra, así que estas no tienen datos: {files}.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>{source} has no cells finer than {finest}. Choose a coarser RESOLUTION.</source>
<translation>{source} no tiene celdas más finas que {finest}. Elija una resolución (RESOLUTION) más gruesa.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictor_plan.py" />
<source>At this resolution the area has {cells:,} cells, and the limit is {most:,}. Choose a coarser RESOLUTION, or a smaller area.</source>
<translation>Con esta resolución el área tiene {cells:,} celdas y el límite es de {most:,}. Elija una resolución (RESOLUTION) más gruesa o un área menor.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictors.py" />
<source>its cells are coarser than its name says</source>
<translation>sus celdas son más grandes de lo que indica su nombre</translation>
</message>
<message>
<location filename="../workflows/fetch/predictors.py" />
<source>it has no data in the area</source>
<translation>no tiene datos en el área</translation>
</message>
<message>
<location filename="../workflows/fetch/predictors.py" />
<source>No cell of “{name}” is on land. Check its CRS. For the sea, or for small islands, turn off “Mask the sea” (MASK_SEA).</source>
<translation>Ninguna celda de «{name}» está en tierra. Revise su SRC. Para el mar o para islas pequeñas, desactive «Enmascarar el mar» (MASK_SEA).</translation>
</message>
<message>
<location filename="../workflows/fetch/predictors.py" />
<source>The source has no data in “{name}”. Check that the area is on land, and check its CRS.</source>
<translation>La fuente no tiene datos en «{name}». Compruebe que el área esté en tierra y revise su SRC.</translation>
</message>
<message>
<location filename="../workflows/fetch/predictors.py" />
<source>{name} lacks {share:.0%} of the cells that other layers have</source>
<translation>a {name} le falta el {share:.0%} de las celdas que tienen otras capas</translation>
</message>
<message>
<location filename="../workflows/fetch/provenance.py" />
<source>The scenario “{name}” is from {other}, but the predictors are from {source}. Their baselines differ, so the map would show a false change. Get both from one source.</source>
<translation>El escenario «{name}» es de {other}, pero los predictores son de {source}. Sus climas de referencia difieren, así que el mapa mostraría un cambio falso. Obtenga ambos de una misma fuente.</translation>
</message>
<message>
<location filename="../workflows/fetch/raster_area.py" />
<source>The area “{name}” has no place on the Earth. Check its CRS.</source>
<translation>El área «{name}» no corresponde a ningún lugar de la Tierra. Revise su SRC.</translation>
</message>
<message>
<location filename="../workflows/fetch/remote_file.py" />
<source>it has changed since its first part was fetched</source>
<translation>ha cambiado desde que se obtuvo su primera parte</translation>
</message>
<message>
<location filename="../workflows/fetch/remote_file.py" />
<source>a web page came in its place</source>
<translation>llegó una página web en su lugar</translation>
</message>
<message>
<location filename="../workflows/fetch/sources.py" />
<source>The addresses in “{path}” cannot be read ({cause}). Correct or remove it.</source>
<translation>No se pueden leer las direcciones de «{path}» ({cause}). Corrija o elimine el archivo.</translation>
</message>
<message>
<location filename="../workflows/fetch/sources.py" />
<source>“{name}” has the wrong kind of value</source>
<translation>«{name}» tiene un tipo de valor incorrecto</translation>
</message>
<message>
<location filename="../workflows/fitting.py" />
<source>Some terms separate the presences from the absences, so with no penalty the probabilities would be a flat 0 or 1. Raise the multiplier above 0.</source>
<translation>Algunos términos separan las presencias de las ausencias, así que sin penalización las probabilidades serían exactamente 0 o 1. Aumente el multiplicador por encima de 0.</translation>
</message>
<message>
<location filename="../workflows/fitting.py" />
<source>Left out, as constant in the samples: {names}.</source>
<translation>Se omite, por ser constante en las muestras: {names}.</translation>
</message>
<message>
<location filename="../workflows/fitting.py" />
<source>No term that was tried sets the records apart, so the model is flat.</source>
<translation>Ningún término ensayado distingue los registros, así que el modelo es plano.</translation>
</message>
<message>
<location filename="../workflows/fitting.py" />
<source>{name} (categorical)</source>
<translation>{name} (categórico)</translation>
</message>
<message>
<location filename="../workflows/fitting.py" />
<source>Predictors: {names}.</source>
<translation>Predictores: {names}.</translation>
</message>
<message>
<location filename="../workflows/mapping/at_sites.py" />
<source>Rasters are read at points, but “{layer}” has other shapes. Run “Point on surface” first.</source>
<translation>Los rásteres se leen en puntos, pero «{layer}» tiene otras geometrías. Ejecute antes «Punto en superficie».</translation>
</message>
<message>
<location filename="../workflows/mapping/at_sites.py" />
<source>{count:,} rows lack a predictor, and get no prediction.</source>
<translation>A {count:,} filas les falta un predictor, y quedan sin predicción.</translation>
</message>
<message>
<location filename="../workflows/mapping/band_order.py" />
<source>The bands have no names, and seem to be in another order: “{better}” looks like the predictor “{name}”, and “{source}” does not. Name the bands, or pair them in “Pairing” (PAIRING).</source>
<translation>Las bandas no tienen nombre, y parecen estar en otro orden: «{better}» se parece al predictor «{name}», y «{source}» no. Dé nombre a las bandas, o emparéjelas en «Emparejamiento» (PAIRING).</translation>
</message>
<message>
<location filename="../workflows/mapping/band_order.py" />
<source>“{source}” seems to hold another predictor: at the places where the model was fitted, its values are those of “{other}”, and not of “{name}”. The names may be in the wrong order. Correct them, or say which raster is which in “Pairing” (PAIRING).</source>
<translation>«{source}» parece contener otro predictor: en los lugares donde se ajustó el modelo, sus valores son los de «{other}», y no los de «{name}». Puede que los nombres estén en un orden equivocado. Corríjalos, o indique cuál es cada ráster en «Emparejamiento» (PAIRING).</translation>
</message>
<message>
<location filename="../workflows/mapping/input_checks.py" />
<source>“{name}” is read from “{source}”, with cells of {size}.</source>
<translation>«{name}» se lee de «{source}», con celdas de {size}.</translation>
</message>
<message>
<location filename="../workflows/mapping/input_checks.py" />
<source>The model was fitted on cells of {fitted}, and this map has cells of {mapped}. To compare it with the present, give the present's map in “Grid to align to” (GRID).</source>
<translation>El modelo se ajustó con celdas de {fitted}, y este mapa tiene celdas de {mapped}. Para compararlo con el presente, indique el mapa del presente en «Cuadrícula de referencia» (GRID).</translation>
</message>
<message>
<location filename="../workflows/mapping/input_checks.py" />
<source>Its mean in the study area is {mean:.4g}, {change:+.3g} from the training background.</source>
<translation>Su media en el área de estudio es {mean:.4g}, {change:+.3g} respecto al fondo de entrenamiento.</translation>
</message>
<message>
<location filename="../workflows/mapping/input_checks.py" />
<source>Its mean on this map is {mean:.4g}, {change:+.3g} from the training background.</source>
<translation>Su media en este mapa es {mean:.4g}, {change:+.3g} respecto al fondo de entrenamiento.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>Write “{text}” as name=value.</source>
<translation>Escriba «{text}» como nombre=valor.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>An assemblage (ASSEMBLAGE) names only species.</source>
<translation>Una combinación de especies (ASSEMBLAGE) solo puede nombrar especies.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>Richness and simulated communities ignore what is known of {names}, as a species that is also wanted is predicted.</source>
<translation>La riqueza y las comunidades simuladas ignoran lo que se sabe de {names}, porque una especie que también se pide se predice.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>The raster “{name}” of a known species must hold 1, 0 or counts, with no data for unknown.</source>
<translation>El ráster «{name}» de una especie conocida debe contener 1, 0 o conteos, y quedar sin datos donde se desconozca.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>The raster “{name}” of a known species has no data where the predictions are made. Check its extent and its CRS.</source>
<translation>El ráster «{name}» de una especie conocida no tiene datos donde se hacen las predicciones. Compruebe su extensión y su SRC.</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>The raster “{name}” of a known species has smaller cells than the map, so presences would be lost. Bring it to the map's grid with “Warp (reproject)” and the resampling method “Maximum”.</source>
<translation>El ráster «{name}» de una especie conocida tiene celdas menores que las del mapa, así que se perderían presencias. Llévelo a la cuadrícula del mapa con «Combar (reproyectar)» y el método de remuestreo «Máximo».</translation>
</message>
<message>
<location filename="../workflows/mapping/joint.py" />
<source>Every predictor is a constant, so there is nothing to map.</source>
<translation>Todos los predictores son constantes, así que no hay nada que cartografiar.</translation>
</message>
<message>
<location filename="../workflows/mapping/map_reach.py" />
<source>The metadata {tag} of “{name}” is damaged. Make the map again.</source>
<translation>El metadato {tag} de «{name}» está dañado. Vuelva a crear el mapa.</translation>
</message>
<message>
<location filename="../workflows/mapping/model_inputs.py" />
<source>“{name}” has classes that the model never saw, on {area} ({share:.2%} of the map). They get no class effect.</source>
<translation>«{name}» tiene clases que el modelo nunca vio, en {area} (el {share:.2%} del mapa). No reciben ningún efecto de clase.</translation>
</message>
<message>
<location filename="../workflows/mapping/novelty.py" />
<source>Similarity (MESS)</source>
<translation>Similitud (MESS)</translation>
</message>
<message>
<location filename="../workflows/mapping/novelty.py" />
<source>Most dissimilar predictor</source>
<translation>Predictor más disímil</translation>
</message>
<message>
<location filename="../workflows/mapping/novelty.py" />
<source>Effect of clamping</source>
<translation>Efecto del acotamiento</translation>
</message>
<message>
<location filename="../workflows/mapping/novelty.py" />
<source>Unseen classes</source>
<translation>Clases no vistas</translation>
</message>
<message>
<location filename="../workflows/mapping/novelty.py" />
<source>Limiting factor</source>
<translation>Factor limitante</translation>
</message>
<message>
<location filename="../workflows/mapping/pairing.py" />
<source>It is unclear which raster stands for the predictor “{name}”: {found}. Leave out the others, or say which in “Pairing” (PAIRING), as {name}={first}.</source>
<translation>No está claro qué ráster corresponde al predictor «{name}»: {found}. Omita los demás, o indique cuál en «Emparejamiento» (PAIRING), como {name}={first}.</translation>
</message>
<message>
<location filename="../workflows/mapping/pairing.py" />
<source>The model needs the predictors {missing}, and no raster has that name. The rasters are {given}. Add the missing ones, or pair them in “Pairing” (PAIRING), as {first}=raster name.</source>
<translation>El modelo necesita los predictores {missing}, y ningún ráster tiene ese nombre. Los rásteres son {given}. Añada los que faltan, o emparéjelos en «Emparejamiento» (PAIRING), como {first}=nombre del ráster.</translation>
</message>
<message>
<location filename="../workflows/mapping/pairing.py" />
<source>The raster “{raster}” is paired with “{other}”, which leaves none for the predictor “{name}”. Pair that one too in “Pairing” (PAIRING).</source>
<translation>El ráster «{raster}» está emparejado con «{other}», y no queda ninguno para el predictor «{name}». Empareje también este en «Emparejamiento» (PAIRING).</translation>
</message>
<message>
<location filename="../workflows/mapping/pairing.py" />
<source>“{text}” pairs no predictor. Write predictor=raster, and part the entries with semicolons. The predictors are {names}.</source>
<translation>«{text}» no empareja ningún predictor. Escriba predictor=ráster, y separe las entradas con punto y coma. Los predictores son {names}.</translation>
</message>
<message>
<location filename="../workflows/mapping/pairing.py" />
<source>The pairing {name}={wanted} must name one predictor and one raster. The rasters are {given}.</source>
<translation>El emparejamiento {name}={wanted} debe nombrar un predictor y un ráster. Los rásteres son {given}.</translation>
</message>
<message>
<location filename="../workflows/mapping/scenarios.py" />
<source>The folder “{folder}” holds no scenario: no raster file, and no subfolder of rasters.</source>
<translation>La carpeta «{folder}» no contiene ningún escenario: ni archivos ráster ni subcarpetas de rásteres.</translation>
</message>
<message>
<location filename="../workflows/mapping/scenarios.py" />
<source>Two scenarios are named {names}. Rename one.</source>
<translation>Dos escenarios se llaman {names}. Renombre uno.</translation>
</message>
<message>
<location filename="../workflows/mapping/suitability.py" />
<source>A map of spread needs two or more members or fold models, and “{name}” has none. Use the model that “Cross-validate a model” writes, or skip this output.</source>
<translation>Un mapa de dispersión necesita dos o más miembros o modelos de particiones, y «{name}» no tiene ninguno. Use el modelo que escribe «Validación cruzada de un modelo», u omita esta salida.</translation>
</message>
<message>
<location filename="../workflows/mapping/suitability.py" />
<source>The 90% band is known only on the cloglog scale, not on “{scale}”. Choose cloglog, or skip the bounds.</source>
<translation>La banda del 90% solo se conoce en la escala cloglog, no en «{scale}». Elija cloglog, u omita los límites.</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>“{map}” is no suitability map made by Nichecast, so its scale is unknown. Give a value (VALUE) instead of the model.</source>
<translation>«{map}» no es un mapa de idoneidad creado por Nichecast, así que se desconoce su escala. Indique un valor (VALUE) en lugar del modelo.</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>“{map}” was made by another model than “{model}”. Give the model that made it, or map this one.</source>
<translation>«{map}» fue generado por un modelo distinto de «{model}». Indique el modelo que lo generó, o cartografíe este.</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>“{name}” does not know its threshold. Give a value (VALUE).</source>
<translation>En «{name}» no consta su umbral. Indique un valor (VALUE).</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>A test rule needs independent samples, in “Test samples” (TEST_SAMPLES).</source>
<translation>Una regla de prueba necesita muestras independientes, en «Muestras de prueba» (TEST_SAMPLES).</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>The model “{name}” lacks this rule. Fit it again, or choose another (RULE).</source>
<translation>El modelo «{name}» no tiene esta regla. Ajústelo de nuevo o elija otra (RULE).</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>The model “{name}” has no thresholds. Import it again with its samples, or give a value (VALUE).</source>
<translation>El modelo «{name}» no tiene umbrales. Vuelva a importarlo con sus muestras, o indique un valor (VALUE).</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>suitable, beyond reach</source>
<translation>idóneo, fuera de alcance</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>suitable</source>
<translation>idóneo</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>low</source>
<translation>bajo</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>medium</source>
<translation>medio</translation>
</message>
<message>
<location filename="../workflows/mapping/threshold.py" />
<source>high</source>
<translation>alto</translation>
</message>
<message>
<location filename="../workflows/package/products.py" />
<source>In the scenario “{name}”: {problem} List the layers that do not change in STATIC.</source>
<translation>En el escenario «{name}»: {problem} Indique en STATIC las capas que no cambian.</translation>
</message>
<message>
<location filename="../workflows/package/products.py" />
<source>“{raster}” is in STATIC, which makes it a predictor of its own, so it cannot stand for “{name}”. Put it in each scenario instead, or leave “{name}” out.</source>
<translation>«{raster}» está en STATIC, lo que lo convierte en un predictor propio, así que no puede corresponder a «{name}». Póngalo en cada escenario, u omita «{name}».</translation>
</message>
<message>
<location filename="../workflows/package/products.py" />
<source>In the scenario “{name}”: {problem}</source>
<translation>En el escenario «{name}»: {problem}</translation>
</message>
<message>
<location filename="../workflows/package/public.py" />
<source>The run has no species {names}. Check the table of sensitivities.</source>
<translation>La ejecución no tiene la especie {names}. Compruebe la tabla de sensibilidades.</translation>
</message>
<message>
<location filename="../workflows/package/public.py" />
<source>The batch also holds {names} from earlier runs, which may be old names of sensitive species. Add them to the table of sensitivities, or delete their folders.</source>
<translation>El lote también tiene {names}, de ejecuciones anteriores, que pueden ser nombres antiguos de especies sensibles. Añádalos a la tabla de sensibilidades o elimine sus carpetas.</translation>
</message>
<message>
<location filename="../workflows/package/public.py" />
<source>{names} is no sensitivity. Give extreme, high, medium or low.</source>
<translation>{names} no es una sensibilidad. Indique extreme, high, medium o low.</translation>
</message>
<message>
<location filename="../workflows/package/public.py" />
<source>Exact places, dates and all other columns are withheld.</source>
<translation>Se ocultan los lugares exactos, las fechas y todas las demás columnas.</translation>
</message>
<message>
<location filename="../workflows/package/public.py" />
<source>Generalised to the centre of a {size:g}° cell.</source>
<translation>Generalizado al centro de una celda de {size:g}°.</translation>
</message>
<message>
<location filename="../workflows/package/public_grid.py" />
<source>Mean suitability</source>
<translation>Idoneidad media</translation>
</message>
<message>
<location filename="../workflows/package/public_grid.py" />
<source>The public map of “{name}” would have over {most:,} cells. Choose a higher sensitivity.</source>
<translation>El mapa público de «{name}» tendría más de {most:,} celdas. Elija una sensibilidad mayor.</translation>
</message>
<message>
<location filename="../workflows/package/public_grid.py" />
<source>The run of “{name}” has no CRS, so it cannot be generalised to degrees. Assign one, and run it again.</source>
<translation>La ejecución de «{name}» no tiene SRC, así que no se puede generalizar a grados. Asigne uno, y repítala.</translation>
</message>
<message>
<location filename="../workflows/package/settings.py" />
<source>{names} is no product. Choose among {products}.</source>
<translation>{names} no es un producto. Elija entre {products}.</translation>
</message>
<message>
<location filename="../workflows/predictors/align.py" />
<source>The class codes of “{name}” are too large for a float32 band. Renumber them.</source>
<translation>Los códigos de clase de «{name}» son demasiado grandes para una banda float32. Renumérelos.</translation>
</message>
<message>
<location filename="../workflows/predictors/classes.py" />
<source>It is not clear whether the values of {names} are class codes or measurements. List class codes under “Categorical rasters” (CATEGORICAL), and measurements under “Continuous rasters” (CONTINUOUS). In Python, use categorical= or continuous=.</source>
<translation>No está claro si los valores de {names} son códigos de clase o mediciones. Indique los códigos de clase en «Rásteres categóricos» (CATEGORICAL) y las mediciones en «Rásteres continuos» (CONTINUOUS). En Python, use categorical= o continuous=.</translation>
</message>
<message>
<location filename="../workflows/predictors/classes.py" />
<source>“{name}” looks like a raster of classes, and is used as one. If its values are measurements, list it under “Continuous rasters” (CONTINUOUS, or continuous= in Python).</source>
<translation>«{name}» parece un ráster de clases y se usa como tal. Si sus valores son mediciones, indíquelo en «Rásteres continuos» (CONTINUOUS, o continuous= en Python).</translation>
</message>
<message>
<location filename="../workflows/predictors/prepare.py" />
<source>The rasters have {count} bands, and the limit is {most}. Choose fewer.</source>
<translation>Los rásteres tienen {count} bandas, y el límite es {most}. Elija menos.</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>“Checks” (CHECKS) has {unknown}. Give any of {names}, or else “none” alone.</source>
<translation>«Comprobaciones» (CHECKS) contiene {unknown}. Indique cualquiera de {names}, o bien solo «none».</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>Rows of “{layer}” dropped as likely errors ({reason}): {rows}.</source>
<translation>Filas de «{layer}» descartadas como errores probables ({reason}): {rows}.</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>Rows of “{layer}” kept, but worth a look ({reason}): {rows}.</source>
<translation>Filas de «{layer}» que se conservan, pero conviene revisar ({reason}): {rows}.</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>“Clean records” lists the flagged rows for review. If they are right, tick “Keep strays and other likely errors” (KEEP_STRAYS) where you use them.</source>
<translation>«Depurar registros» enumera las filas señaladas para su revisión. Si son correctas, marque «Conservar registros aislados y otros errores probables» (KEEP_STRAYS) donde las use.</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>QGIS's map of countries was not found, so records were not checked against countries, centroids or the sea. Set QGIS_PREFIX_PATH to QGIS's folder.</source>
<translation>No se encontró el mapa de países de QGIS, así que los registros no se contrastaron con los países, los centroides ni el mar. Asigne a QGIS_PREFIX_PATH la carpeta de QGIS.</translation>
</message>
<message>
<location filename="../workflows/records/checks.py" />
<source>{rows} and {count:,} more</source>
<translation>{rows} y {count:,} más</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>impossible coordinates</source>
<translation>coordenadas imposibles</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>within {distance:g} km of a kept record</source>
<translation>a menos de {distance:g} km de un registro conservado</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>The first year is after the last year.</source>
<translation>El primer año es posterior al último.</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>“{layer}” has no column of years. Pick one in “Year field” (YEAR_FIELD).</source>
<translation>«{layer}» no tiene columna de años. Elija una en «Campo de año» (YEAR_FIELD).</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>before {year:.0f}</source>
<translation>anterior a {year:.0f}</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>after {year:.0f}</source>
<translation>posterior a {year:.0f}</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>no year</source>
<translation>sin año</translation>
</message>
<message>
<location filename="../workflows/records/cleaning.py" />
<source>Column “{column}” of “{layer}” has “{text}” in row {row}, which holds no four-digit year. Correct it, or leave it blank.</source>
<translation>La columna «{column}» de «{layer}» tiene «{text}» en la fila {row}, que no contiene un año de cuatro cifras. Corrija el valor, o déjelo en blanco.</translation>
</message>
<message>
<location filename="../workflows/records/coordinates.py" />
<source>Column “{column}” of “{table}” must hold numbers, or degrees such as 47°33'10"N, but row {row} has “{text}”. Correct it, or leave it blank.</source>
<translation>La columna «{column}» de «{table}» debe contener números, o grados como 47°33'10"N, pero la fila {row} tiene «{text}». Corríjala o déjela en blanco.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>absence</source>
<translation>ausencia</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>blank where others say present or absent</source>
<translation>en blanco donde otras filas dicen presente o ausente</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>fossil</source>
<translation>fósil</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>living collection</source>
<translation>colección viva</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>captive, cultivated or escaped</source>
<translation>cautivo, cultivado o escapado</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>extinct or not known to be there (IUCN presence 3 to 6)</source>
<translation>extinto o sin presencia conocida (IUCN, presence de 3 a 6)</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>introduced, vagrant or of uncertain origin (IUCN origin 3 to 5)</source>
<translation>introducido, errante o de origen incierto (IUCN, origin de 3 a 5)</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>marked as invalid by its source</source>
<translation>marcado como no válido por su fuente</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>identification marked as uncertain</source>
<translation>identificación marcada como dudosa</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>no coordinates</source>
<translation>sin coordenadas</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>coordinates are 0, 0</source>
<translation>las coordenadas son 0, 0</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>not a longitude and latitude, so check the CRS</source>
<translation>no son longitud y latitud, así que compruebe el SRC</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>{count:,} records of “{layer}” have a latitude over 90°, so x and y seem swapped.</source>
<translation>{count:,} registros de «{layer}» tienen una latitud mayor de 90°, así que x e y parecen intercambiadas.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>No record of “{layer}” can be used ({reasons}).</source>
<translation>No se puede usar ningún registro de «{layer}» ({reasons}).</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>it is empty</source>
<translation>la capa está vacía</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>Exchange “X field” and “Y field” (X_FIELD, Y_FIELD), or run “Swap X and Y coordinates” on the layer.</source>
<translation>Intercambie «Campo X» y «Campo Y» (X_FIELD, Y_FIELD), o aplique «Cambiar las coordenadas X e Y» a la capa.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>coordinate uncertainty over {limit:,.0f} m</source>
<translation>incertidumbre de las coordenadas mayor de {limit:,.0f} m</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>same coordinates as another record</source>
<translation>mismas coordenadas que otro registro</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>same shape as another record</source>
<translation>misma geometría que otro registro</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>{count:,} rows lie at {x:.8g}, {y:.8g}, and count once. Is it a centroid?</source>
<translation>{count:,} filas están en {x:.8g}, {y:.8g}, y cuentan una vez. ¿Es un centroide?</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>another species</source>
<translation>otra especie</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>not marked as an absence</source>
<translation>sin marcar como ausencia</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>In “{layer}”, these names count as “{name}”: {spellings}.</source>
<translation>En «{layer}», estos nombres cuentan como «{name}»: {spellings}.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>Column “{column}” of “{layer}” is taken to say whether the species was found. If it means something else, add a column “presence” that holds 1.</source>
<translation>Se entiende que la columna «{column}» de «{layer}» indica si se encontró la especie. Si significa otra cosa, añada una columna «presence» que contenga 1.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>In “{layer}”, the yes or no (1 or 0) in {columns} is not used. If it says whether the species was found, pick that column (STATUS_FIELD), or absences will count as records.</source>
<translation>En «{layer}», no se usa el sí o no (1 o 0) de {columns}. Si indica si se encontró la especie, elija esa columna (STATUS_FIELD), o las ausencias contarán como registros.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>“{layer}” has no column such as coordinateUncertaintyInMeters, so no record is too uncertain.</source>
<translation>«{layer}» no tiene una columna como coordinateUncertaintyInMeters, así que ningún registro es demasiado incierto.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>no species named</source>
<translation>sin nombre de especie</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>another species, or none named</source>
<translation>otra especie, o ninguna</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>“{layer}” has no record of “{wanted}”. Its species are {names}.</source>
<translation>«{layer}» no tiene ningún registro de «{wanted}». Sus especies son {names}.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>“{layer}” holds several species: {names}. Type one of them in “Species” (SPECIES), or select or filter its rows. Type * to model them all as one.</source>
<translation>«{layer}» contiene varias especies: {names}. Escriba una de ellas en «Especie» (SPECIES), o seleccione o filtre sus filas. Escriba * para modelarlas todas como una sola.</translation>
</message>
<message>
<location filename="../workflows/records/filters.py" />
<source>“{layer}” has no column “{name}”.</source>
<translation>«{layer}» no tiene la columna «{name}».</translation>
</message>
<message>
<location filename="../workflows/records/gbif.py" />
<source>“{name}” cannot be read ({cause}). Check the file, or download it again.</source>
<translation>No se puede leer «{name}» ({cause}). Compruebe el archivo, o vuelva a descargarlo.</translation>
</message>
<message>
<location filename="../workflows/records/geometry.py" />
<source>“{layer}” has no CRS, and kilometres cannot be measured without one. Give it in “CRS of the X and Y fields” (CRS), or assign one to the layer.</source>
<translation>«{layer}» no tiene SRC, y sin él no se pueden medir kilómetros. Indíquelo en «SRC de los campos X e Y» (CRS), o asigne uno a la capa.</translation>
</message>
<message>
<location filename="../workflows/records/geometry.py" />
<source>No record of “{layer}” has a place in {crs}. Check its CRS.</source>
<translation>Ningún registro de «{layer}» puede situarse en {crs}. Compruebe su SRC.</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>one coordinate is 0</source>
<translation>una coordenada es 0</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>the two coordinates are equal</source>
<translation>las dos coordenadas son iguales</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>at the centroid of a country</source>
<translation>en el centroide de un país</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>far out at sea, for a land species</source>
<translation>mar adentro, para una especie terrestre</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>far inland, for a sea species</source>
<translation>tierra adentro, para una especie marina</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>far from all other records</source>
<translation>lejos de todos los demás registros</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>outside its stated country, with a wrong sign or with x and y swapped</source>
<translation>fuera del país declarado, con un signo erróneo o con x e y intercambiadas</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>outside its stated country</source>
<translation>fuera del país declarado</translation>
</message>
<message>
<location filename="../workflows/records/gross_errors.py" />
<source>outside its stated country, like most records of its species</source>
<translation>fuera del país declarado, como la mayoría de los registros de su especie</translation>
</message>
<message>
<location filename="../workflows/records/presence_column.py" />
<source>Columns {columns} of “{layer}” all say present or absent. Pick the one that is about the species (STATUS_FIELD). If none is, add a column “presence” that holds 1.</source>
<translation>Las columnas {columns} de «{layer}» indican todas presente o ausente. Elija la que se refiere a la especie (STATUS_FIELD). Si no es ninguna, añada una columna «presence» que contenga 1.</translation>
</message>
<message>
<location filename="../workflows/records/presence_column.py" />
<source>Column “{column}” of “{layer}” should say whether the species was found, but row {row:,} has “{text}”. Write present or absent, or 1 or 0. If the column means something else, rename it.</source>
<translation>La columna «{column}» de «{layer}» debería indicar si se encontró la especie, pero la fila {row:,} tiene «{text}». Escriba present o absent, o 1 o 0. Si la columna significa otra cosa, cámbiele el nombre.</translation>
</message>
<message>
<location filename="../workflows/records/quotes.py" />
<source>“{layer}” has lost rows, because of a stray quotation mark in line {line:,} of its file. Remove that mark, or add the file as delimited text with the Quote and Escape boxes empty.</source>
<translation>«{layer}» ha perdido filas por una comilla suelta en la línea {line:,} de su archivo. Quite esa comilla, o añada el archivo como texto delimitado con las casillas Comilla y Escape vacías.</translation>
</message>
<message>
<location filename="../workflows/records/records.py" />
<source>The coordinates of “{layer}” were not found. Pick them in “X field” and “Y field” (X_FIELD, Y_FIELD). Its columns are {columns}. If those look wrong, add the file as a delimited text layer, and set its delimiter and header row.</source>
<translation>No se encontraron las coordenadas de «{layer}». Elíjalas en «Campo X» y «Campo Y» (X_FIELD, Y_FIELD). Sus columnas son {columns}. Si no parecen correctas, añada el archivo como capa de texto delimitado, e indique su delimitador y su fila de encabezado.</translation>
</message>
<message>
<location filename="../workflows/records/species_names.py" />
<source>“{table}” is not in UTF-8, so letters of {names} in column “{column}” are lost. Names that differ only in those letters count as one. Save the table as UTF-8, or set the layer's encoding in its properties.</source>
<translation>«{table}» no está en UTF-8, así que se pierden letras de {names} en la columna «{column}». Los nombres que solo difieren en esas letras cuentan como uno. Guarde la tabla como UTF-8, o indique la codificación de la capa en sus propiedades.</translation>
</message>
<message>
<location filename="../workflows/records/uncertainty.py" />
<source>Column “{column}” of “{table}” must hold distances, but row {row} has “{text}”. Write a number of metres, or a unit as in “2 km”, or leave it blank.</source>
<translation>La columna «{column}» de «{table}» debe contener distancias, pero la fila {row} tiene «{text}». Escriba un número de metros, o una unidad como en «2 km», o déjela en blanco.</translation>
</message>
<message>
<location filename="../workflows/records/utm_zones.py" />
<source>Column “{column}” of “{table}” must hold a UTM zone such as 32T or 32N in every row, but row {row} has none. Correct it.</source>
<translation>La columna «{column}» de «{table}» debe contener una zona UTM como 32T o 32N en cada fila, pero la fila {row} no la tiene. Corríjala.</translation>
</message>
<message>
<location filename="../workflows/records/utm_zones.py" />
<source>The UTM zones in column “{column}” of “{table}” do not tell north from south: “S” can also be a band in the north. Set the CRS of the coordinates (CRS) to one of these zones, or write them as “33 north” or “33 south”.</source>
<translation>Las zonas UTM de la columna «{column}» de «{table}» no distinguen el norte del sur: «S» también puede ser una banda del norte. Indique una de estas zonas como SRC de las coordenadas (CRS), o escríbalas como «33 north» o «33 south».</translation>
</message>
<message>
<location filename="../workflows/sampling/absences.py" />
<source>Rows of “{layer}” not used as absences: {reasons}.</source>
<translation>Filas de «{layer}» no usadas como ausencias: {reasons}.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>The bias raster “{name}” has negative values, but effort cannot be negative.</source>
<translation>El ráster de sesgo «{name}» tiene valores negativos, pero el esfuerzo no puede ser negativo.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>Every cell of the study area holds a record. Choose a wider study area.</source>
<translation>Todas las celdas del área de estudio contienen un registro. Elija un área de estudio más amplia.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>The bias raster “{name}” has no value in {share:.1%} of the study area, so no background is drawn there.</source>
<translation>El ráster de sesgo «{name}» no tiene valor en el {share:.1%} del área de estudio, así que allí no se extrae fondo.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>Widen it, or give the area that it covers as the study area.</source>
<translation>Amplíelo, o indique como área de estudio el área que cubre.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>The bias raster “{name}” is 0 in every cell that holds no record. Smooth it.</source>
<translation>El ráster de sesgo «{name}» vale 0 en todas las celdas sin registros. Suavícelo.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>The target group “{name}” has {count} cells in the study area, other than those of the species, and a background needs at least {fewest}. Give the records of more species that are searched for in the same way, or map them as a bias raster.</source>
<translation>El grupo objetivo «{name}» tiene {count} celdas en el área de estudio, aparte de las de la especie, y un fondo necesita al menos {fewest}. Indique los registros de más especies que se busquen de la misma manera, o conviértalos en un ráster de sesgo.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>Only {found:,} cells of the study area are over {km:g} km from every record, and {count:,} pseudo-absences are wanted.</source>
<translation>Solo {found:,} celdas del área de estudio están a más de {km:g} km de todos los registros, y se piden {count:,} pseudoausencias.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>Shorten the distance, or widen the study area.</source>
<translation>Reduzca la distancia, o amplíe el área de estudio.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>The bias raster “{name}” is 0, or has no value, under {denied:,} of {total:,} record cells, so no background is drawn from such places.</source>
<translation>El ráster de sesgo «{name}» vale 0, o no tiene valor, en {denied:,} de las {total:,} celdas con registros, así que no se extrae fondo de tales lugares.</translation>
</message>
<message>
<location filename="../workflows/sampling/background.py" />
<source>Use one that is positive wherever someone has searched.</source>
<translation>Use uno que sea positivo dondequiera que alguien haya buscado.</translation>
</message>
<message>
<location filename="../workflows/sampling/bias_surface.py" />
<source>“{name}” has no CRS, so a bandwidth in km has no meaning. Assign one, or leave it unset.</source>
<translation>«{name}» no tiene SRC, así que un ancho de banda en km carece de sentido. Asigne un SRC, o no indique el ancho de banda.</translation>
</message>
<message>
<location filename="../workflows/sampling/bias_surface.py" />
<source>no value in “{name}”</source>
<translation>sin valor en «{name}»</translation>
</message>
<message>
<location filename="../workflows/sampling/build.py" />
<source>Observations by role: {counts}.</source>
<translation>Observaciones por rol: {counts}.</translation>
</message>
<message>
<location filename="../workflows/sampling/build.py" />
<source>The study area spans {extent}.</source>
<translation>El área de estudio abarca {extent}.</translation>
</message>
<message>
<location filename="../workflows/sampling/build.py" />
<source>Its cells with no data, by layer: {counts}.</source>
<translation>Sus celdas sin datos, por capa: {counts}.</translation>
</message>
<message>
<location filename="../workflows/sampling/build.py" />
<source>absence beyond reach of the presences</source>
<translation>ausencia fuera del alcance de las presencias</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>“{layer}” has no column of species. Pick it in “Species field” (SPECIES_FIELD).</source>
<translation>«{layer}» no tiene columna de especies. Elíjala en «Campo de especie» (SPECIES_FIELD).</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>same site as another row</source>
<translation>mismo sitio que otra fila</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>{count:,} rows of “{layer}” name a species but have no site or usable coordinates, such as row {row}. Leaving them out would make false absences. Fill in the coordinates on every row, or name each row's site in “Site field” (GROUP_FIELD).</source>
<translation>{count:,} filas de «{layer}» nombran una especie pero no tienen sitio ni coordenadas utilizables, como la fila {row}. Omitirlas crearía falsas ausencias. Complete las coordenadas de todas las filas, o indique el sitio de cada fila en «Campo de sitio» (GROUP_FIELD).</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>{names} is taken for a species. Where nothing was found, leave the species blank.</source>
<translation>{names} se toma como una especie. Donde no se encontró nada, deje la especie en blanco.</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>Species or predictors share the names {names}, but for letter case. Spell each in one way.</source>
<translation>Hay especies o predictores que comparten los nombres {names}, salvo por las mayúsculas. Escriba cada uno de una sola forma.</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>Rows that lie far apart share the site names {names}, and are merged. If they are different sites, give each its own name.</source>
<translation>Hay filas muy distantes que comparten los nombres de sitio {names}, y se fusionan. Si son sitios distintos, dé a cada uno su propio nombre.</translation>
</message>
<message>
<location filename="../workflows/sampling/community_table.py" />
<source>The list has {species:,} species at {sites:,} sites. The limit is {most:,} species, and {values:,} species × sites.</source>
<translation>La lista tiene {species:,} especies en {sites:,} sitios. El límite es de {most:,} especies, y de {values:,} especies × sitios.</translation>
</message>
<message>
<location filename="../workflows/sampling/comparison.py" />
<source>The rasters have no CRS, and the distance to pseudo-absences needs one. Assign it to them.</source>
<translation>Los rásteres no tienen SRC, y la distancia a las pseudoausencias lo necesita. Asígneles uno.</translation>
</message>
<message>
<location filename="../workflows/sampling/observed.py" />
<source>in the cell of a record</source>
<translation>en la celda de un registro</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>outside the rasters</source>
<translation>fuera de los rásteres</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>outside the study area</source>
<translation>fuera del área de estudio</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>“{layer}” has no features. Clear its selection or filter. For a text file with decimal commas, tick “Decimal separator is comma” when you add it.</source>
<translation>«{layer}» no tiene objetos. Quite su selección o su filtro. Si es un archivo de texto con comas decimales, marque «El separador decimal es la coma» al añadirlo.</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>The rasters span {rasters} in {crs}. Check the CRS of the records and of the rasters.</source>
<translation>Los rásteres abarcan {rasters} en {crs}. Compruebe el SRC de los registros y el de los rásteres.</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>The records span {records} in {crs}.</source>
<translation>Los registros abarcan {records} en {crs}.</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>x {0:.7g} to {2:.7g}, y {1:.7g} to {3:.7g}</source>
<translation>x de {0:.7g} a {2:.7g}, y de {1:.7g} a {3:.7g}</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>same cell as another record</source>
<translation>misma celda que otro registro</translation>
</message>
<message>
<location filename="../workflows/sampling/place_records.py" />
<source>Only {given:.0%} of the records of “{layer}” lie on the rasters, but {swapped:.0%} would with x and y swapped.</source>
<translation>Solo el {given:.0%} de los registros de «{layer}» cae sobre los rásteres, pero lo haría el {swapped:.0%} al intercambiar x e y.</translation>
</message>
<message>
<location filename="../workflows/sampling/reach.py" />
<source>within reach of the records</source>
<translation>al alcance de los registros</translation>
</message>
<message>
<location filename="../workflows/sampling/settings.py" />
<source>The background size must be from {least} to {most:,}.</source>
<translation>El tamaño del fondo debe estar entre {least} y {most:,}.</translation>
</message>
<message>
<location filename="../workflows/sampling/study_area.py" />
<source>No record of “{layer}” lies in a zone of “{zones}”. Check the CRS of both.</source>
<translation>Ningún registro de «{layer}» cae en una zona de «{zones}». Compruebe el SRC de ambas capas.</translation>
</message>
<message>
<location filename="../workflows/sampling/table.py" />
<source>record</source>
<translation>registro</translation>
</message>
<message>
<location filename="../workflows/sampling/table.py" />
<source>background</source>
<translation>fondo</translation>
</message>
<message>
<location filename="../workflows/sampling/table.py" />
<source>target group</source>
<translation>grupo objetivo</translation>
</message>
<message>
<location filename="../workflows/sampling/table.py" />
<source>distant absence</source>
<translation>ausencia lejana</translation>
</message>
<message>
<location filename="../workflows/sampling/table.py" />
<source>pseudo-absence</source>
<translation>pseudoausencia</translation>
</message>
<message>
<location filename="../workflows/sampling/target_group.py" />
<source>Rows of “{layer}” not used: {reasons}.</source>
<translation>Filas de «{layer}» no usadas: {reasons}.</translation>
</message>
<message>
<location filename="../workflows/sampling/unusual_sites.py" />
<source>unusual value of “{name}”</source>
<translation>valor inusual de «{name}»</translation>
</message>
<message>
<location filename="../workflows/sampling/wide_survey.py" />
<source>All {total:,} absences are fitted. {distant:,} are beyond reach of the presences, and do not set the level of the probabilities, the threshold or the scores.</source>
<translation>Las {total:,} ausencias entran en el ajuste. {distant:,} están fuera del alcance de las presencias y no fijan el nivel de las probabilidades, el umbral ni las puntuaciones.</translation>
</message>
<message>
<location filename="../workflows/sampling/wide_survey.py" />
<source>The {near:,} absences within reach of the presences are fitted. The other {distant:,} are not: many have conditions like those where the species lives, so they would lower its probability there. To fit them, give a study area (STUDY_AREA) that holds them.</source>
<translation>Las {near:,} ausencias al alcance de las presencias entran en el ajuste. Las otras {distant:,} no: muchas tienen condiciones como las de donde vive la especie, por lo que bajarían allí su probabilidad. Para ajustarlas, indique un área de estudio (STUDY_AREA) que las contenga.</translation>
</message>
<message>
<location filename="../workflows/simulation/example_data.py" />
<source>The folder “{folder}” already holds {names}. Choose an empty folder.</source>
<translation>La carpeta «{folder}» ya contiene {names}. Elija una carpeta vacía.</translation>
</message>
<message>
<location filename="../workflows/simulation/sample_size.py" />
<source>Each size must be at least {fewest}, and an experiment can have up to {trials:,} models and {records:,} records in all.</source>
<translation>Cada tamaño debe ser al menos {fewest}, y un experimento puede tener hasta {trials:,} modelos y {records:,} registros en total.</translation>
</message>
<message>
<location filename="../workflows/simulation/sample_size.py" />
<source>The species is too narrow or too flat to score. Change its responses.</source>
<translation>La especie es demasiado restringida o demasiado uniforme para evaluarla. Cambie sus respuestas.</translation>
</message>
<message>
<location filename="../workflows/simulation/sample_size.py" />
<source>the virtual species</source>
<translation>la especie virtual</translation>
</message>
<message>
<location filename="../workflows/simulation/virtual_species.py" />
<source>Virtual species</source>
<translation>Especie virtual</translation>
</message>
<message>
<location filename="../workflows/simulation/virtual_species.py" />
<source>The rasters have no CRS, and an error in metres needs one.</source>
<translation>Los rásteres no tienen SRC, y un error en metros lo necesita.</translation>
</message>
<message>
<location filename="../workflows/simulation/virtual_species.py" />
<source>No class of {responses} is found in the study area. Check the codes.</source>
<translation>Ninguna clase de {responses} aparece en el área de estudio. Compruebe los códigos.</translation>
</message>
<message>
<location filename="../workflows/simulation/virtual_species.py" />
<source>No cell is both suitable and searched. Check that the responses are in the rasters' units, and that any bias raster is above 0.</source>
<translation>Ninguna celda es a la vez idónea y prospectada. Compruebe que las respuestas están en las unidades de los rásteres, y que el ráster de sesgo, si lo hay, es mayor que 0.</translation>
</message>
<message>
<location filename="../reports/charts/curves.py" />
<source>Ensemble</source>
<translation>Ensamble</translation>
</message>
<message>
<location filename="../reports/charts/curves.py" />
<source>Marginal: others held typical</source>
<translation>Marginal: resto en valor típico</translation>
</message>
<message>
<location filename="../reports/charts/curves.py" />
<source>This predictor alone</source>
<translation>Solo este predictor</translation>
</message>
<message>
<location filename="../reports/charts/curves.py" />
<source>Absences</source>
<translation>Ausencias</translation>
</message>
<message>
<location filename="../reports/charts/curves.py" />
<source>Background</source>
<translation>Fondo</translation>
</message>
<message>
<location filename="../reports/charts/joint_curves.py" />
<source>Probability of presence</source>
<translation>Probabilidad de presencia</translation>
</message>
<message>
<location filename="../reports/charts/maps.py" />
<source>Lower bound</source>
<translation>Límite inferior</translation>
</message>
<message>
<location filename="../reports/charts/maps.py" />
<source>Upper bound</source>
<translation>Límite superior</translation>
</message>
<message>
<location filename="../reports/charts/maps.py" />
<source>Longitude</source>
<translation>Longitud</translation>
</message>
<message>
<location filename="../reports/charts/maps.py" />
<source>Latitude</source>
<translation>Latitud</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Share of background called suitable</source>
<translation>Fracción del fondo predicha idónea</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Share of absences called suitable</source>
<translation>Fracción de ausencias predicha idónea</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Share of pseudo-absences called suitable</source>
<translation>Fracción de pseudoausencias predicha idónea</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Chance</source>
<translation>Azar</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Share of test records found</source>
<translation>Fracción de registros de prueba acertada</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Records found ÷ expected by chance</source>
<translation>Registros hallados ÷ esperados al azar</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Permutation importance (%)</source>
<translation>Importancia por permutación (%)</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Mean prediction</source>
<translation>Predicción media</translation>
</message>
<message>
<location filename="../reports/charts/scores.py" />
<source>Share of sites with the species</source>
<translation>Proporción de sitios con la especie</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Predictor</source>
<translation>Predictor</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Records are most frequent at</source>
<translation>Los registros son más frecuentes en</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Best spline</source>
<translation>Mejor spline</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Its V</source>
<translation>Su V</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Of {rows:,.0f} observations, {count:,} are presences. These charts show where along each predictor that share is higher. They show the sampling as well as the species, and a bin with few rows says little.</source>
<translation>De {rows:,.0f} observaciones, {count:,} son presencias. Estos gráficos muestran en qué parte de cada predictor es mayor esa proporción. Reflejan tanto el muestreo como la especie, y un intervalo con pocas filas dice poco.</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Left: the share of presences in each bin, with larger dots for more rows, a smoother, and the overall share dashed. A steady rise or fall suggests L or M, and a hump D. Right: the variation (V) that one hinge or threshold accounts for, against the place of its knot. Selection tries the ringed knots.</source>
<translation>Izquierda: la proporción de presencias en cada intervalo, con puntos mayores cuantas más filas hay, una curva suavizada y la proporción global en línea discontinua. Un ascenso o descenso sostenido sugiere L o M, y una campana, D. Derecha: la variación (V) que explica una bisagra o un umbral, según la posición de su nudo. La selección ensaya los nudos rodeados con un círculo.</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Finding</source>
<translation>Conclusión</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Settings</source>
<translation>Configuración</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Frequency of observed presence, by Nichecast</source>
<translation>Frecuencia de presencia observada, por Nichecast</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Share of presences</source>
<translation>Proporción de presencias</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Class, with its number of rows above the bar</source>
<translation>Clase, con su número de filas sobre la barra</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>Knot</source>
<translation>Nudo</translation>
</message>
<message>
<location filename="../reports/data/exploration.py" />
<source>V</source>
<translation>V</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Keep {kept} of the {count} predictors: {names}.</source>
<translation>Conserve {kept} de los {count} predictores: {names}.</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Of two predictors that say the same, the choice here is by redundancy alone, not by what matters to the species. Name the ones that you have reason to keep in “Always keep”. A smaller set makes curves easier to read and scenarios safer; it seldom makes the present map better.</source>
<translation>Entre dos predictores que dicen lo mismo, aquí se elige solo por redundancia, no por lo que importa a la especie. Indique en «Conservar siempre» los que tenga motivos para conservar. Un conjunto menor hace las curvas más legibles y los escenarios más seguros; rara vez mejora el mapa del presente.</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Correlation between the continuous predictors. The kept ones are in bold.</source>
<translation>Correlación entre los predictores continuos. Los conservados están en negrita.</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>The variance inflation factor (VIF) is 1 / (1 − R²) of a predictor on the others. It is 1 for a predictor that adds wholly new information.</source>
<translation>El factor de inflación de la varianza (VIF) es 1 / (1 − R²) de un predictor sobre los demás. Vale 1 para un predictor que aporta información totalmente nueva.</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>keep</source>
<translation>conservar</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>drop</source>
<translation>descartar</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Advice</source>
<translation>Recomendación</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>VIF among all</source>
<translation>VIF entre todos</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>VIF among kept</source>
<translation>VIF entre los conservados</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Rows</source>
<translation>Filas</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Largest VIF</source>
<translation>VIF máximo</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Variance inflation</source>
<translation>Inflación de la varianza</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>Screening of predictors, by Nichecast</source>
<translation>Cribado de predictores, por Nichecast</translation>
</message>
<message>
<location filename="../reports/data/screening.py" />
<source>infinite</source>
<translation>infinito</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>The {chains} chains agree: R-hat is at most {most_r_hat:.3f}, and every effective sample size is at least {least_size:.0f}.</source>
<translation>Las {chains} cadenas concuerdan: R-hat no supera {most_r_hat:.3f}, y todos los tamaños efectivos de muestra son al menos {least_size:.0f}.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>The chains have not converged after {sweeps:,} sweeps: R-hat reaches {most_r_hat:.2f}, and the least effective sample size is {least_size:.0f}. Do not rely on the intervals. Allow more sweeps (MAX_SWEEPS), or leave out the rarest species.</source>
<translation>Las cadenas no han convergido tras {sweeps:,} iteraciones: R-hat llega a {most_r_hat:.2f}, y el menor tamaño efectivo de muestra es {least_size:.0f}. No confíe en los intervalos. Permita más iteraciones (MAX_SWEEPS), u omita las especies más raras.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>{count} latent factors</source>
<translation>{count} factores latentes</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>a full correlation matrix</source>
<translation>una matriz de correlación completa</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>{species:,} species at {sites:,} sites</source>
<translation>{species:,} especies en {sites:,} sitios</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>{chains} of {sweeps:,} sweeps, of which the first fifth is burn-in</source>
<translation>{chains} de {sweeps:,} iteraciones, cuya primera quinta parte es de calentamiento</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Multivariate probit, with {kind}</source>
<translation>Probit multivariante, con {kind}</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Chains</source>
<translation>Cadenas</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Model SHA-256</source>
<translation>SHA-256 del modelo</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Of {pairs:,} pairs of species, {clear:,} are found together more or less often than the predictors explain. That can come from a missing predictor or from how sites were searched: it does not show that they interact.</source>
<translation>De {pairs:,} pares de especies, {clear:,} aparecen juntas con mayor o menor frecuencia de la que explican los predictores. Eso puede deberse a un predictor que falta o a cómo se prospectaron los sitios: no demuestra que interactúen.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>This report shows the {count} commonest species. The draws have all.</source>
<translation>Este informe muestra las {count} especies más comunes. Las extracciones las incluyen todas.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>The change on the probit scale for one standard deviation of a predictor, or for a class, with 95% intervals. Blue ones exclude 0.</source>
<translation>El cambio en la escala probit por una desviación estándar de un predictor, o por una clase, con intervalos del 95%. Los azules excluyen el 0.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Coefficients</source>
<translation>Coeficientes</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>The quantities that mixed worst, with a colour for each of four chains. They should overlap, with no trend.</source>
<translation>Las cantidades que peor se mezclaron, con un color para cada una de cuatro cadenas. Deberían solaparse, sin tendencia.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Residual correlations</source>
<translation>Correlaciones residuales</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Convergence</source>
<translation>Convergencia</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Trace plots</source>
<translation>Gráficos de traza</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Joint species model, by Nichecast</source>
<translation>Modelo conjunto de especies, por Nichecast</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Correlations of what the predictors leave unexplained. A dot marks a 95% interval that excludes 0.</source>
<translation>Correlaciones de lo que los predictores dejan sin explicar. Un punto señala un intervalo del 95% que excluye el 0.</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>Heat map of correlations</source>
<translation>Mapa de calor de las correlaciones</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>With</source>
<translation>Con</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>95% interval</source>
<translation>Intervalo del 95%</translation>
</message>
<message>
<location filename="../reports/joint/fit.py" />
<source>R-hat {r_hat:.2f}, effective size {size:.0f}</source>
<translation>R-hat {r_hat:.2f}, tamaño efectivo {size:.0f}</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>No species has enough presences and absences to be scored.</source>
<translation>Ninguna especie tiene suficientes presencias y ausencias para evaluarla.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>The model was fitted on {repeated:,} of the {sites:,} test sites, so its mean AUC of {auc:.2f} flatters it. Give other sites, or no test survey, to cross-validate.</source>
<translation>El modelo se ajustó con {repeated:,} de los {sites:,} sitios de prueba, así que su AUC medio de {auc:.2f} lo sobrevalora. Indique otros sitios, o ningún inventario de prueba para hacer una validación cruzada.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>At sites that it has not seen, the model's mean AUC over {count} species is {auc:.2f}. Chance is 0.5.</source>
<translation>En sitios que no ha visto, el AUC medio del modelo en {count} especies es {auc:.2f}. El azar da 0.5.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>The joint model predicts whole communities better than separate models do:</source>
<translation>El modelo conjunto predice comunidades enteras mejor que los modelos separados:</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>The joint model predicts whole communities worse than separate models do:</source>
<translation>El modelo conjunto predice comunidades enteras peor que los modelos separados:</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>These data do not show that the joint model beats separate ones:</source>
<translation>Estos datos no demuestran que el modelo conjunto supere a los separados:</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>its log likelihood is {gain:+.2f} a site from theirs (95% interval {interval}).</source>
<translation>su log-verosimilitud difiere de la de estos en {gain:+.2f} por sitio (intervalo del 95%: {interval}).</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Knowing {names} changes the mean AUC of the others by {change}.</source>
<translation>Conocer {names} cambia el AUC medio de las demás en {change}.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>{count} of the fits did not converge, so the scores are rough.</source>
<translation>{count} de los ajustes no convergieron, así que las métricas son aproximadas.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Metric</source>
<translation>Métrica</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Separate is one probit regression for each species. Marginal is each species alone, from the joint model, and joint is whole communities drawn from it. The conditional kinds also use the known species. A dash marks a metric that does not suit a kind.</source>
<translation>Separada es una regresión probit por especie. Marginal es cada especie por sí sola, según el modelo conjunto, y conjunta son comunidades enteras extraídas de él. Los tipos condicionales usan además las especies conocidas. Un guion señala una métrica que no se aplica a un tipo.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Means over the species with at least 3 presences and 3 absences, other than known ones.</source>
<translation>Medias de las especies con al menos 3 presencias y 3 ausencias, sin contar las conocidas.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>The AUC of each species, with its presences in brackets.</source>
<translation>El AUC de cada especie, con sus presencias entre paréntesis.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>AUC by species</source>
<translation>AUC por especie</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Means over the sites. A dissimilarity is 0 where a simulated community is the observed one.</source>
<translation>Medias de los sitios. Una disimilitud es 0 donde la comunidad simulada es la observada.</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>By species</source>
<translation>Por especie</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>By site</source>
<translation>Por sitio</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Evaluation of a joint model, by Nichecast</source>
<translation>Evaluación de un modelo conjunto, por Nichecast</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>AUC</source>
<translation>AUC</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Separate</source>
<translation>Separada</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Marginal</source>
<translation>Marginal</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Joint</source>
<translation>Conjunta</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Conditional marginal</source>
<translation>Marginal condicional</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Conditional joint</source>
<translation>Conjunta condicional</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Bias</source>
<translation>Sesgo</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>True positive rate</source>
<translation>Tasa de verdaderos positivos</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>False negative rate</source>
<translation>Tasa de falsos negativos</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>True negative rate</source>
<translation>Tasa de verdaderos negativos</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>False positive rate</source>
<translation>Tasa de falsos positivos</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Positive likelihood ratio</source>
<translation>Razón de verosimilitud positiva</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Negative likelihood ratio</source>
<translation>Razón de verosimilitud negativa</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Diagnostic odds ratio</source>
<translation>Razón de momios diagnóstica</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Positive predictive value</source>
<translation>Valor predictivo positivo</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>False discovery rate</source>
<translation>Tasa de falsos descubrimientos</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Negative predictive value</source>
<translation>Valor predictivo negativo</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>False omission rate</source>
<translation>Tasa de falsas omisiones</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Accuracy</source>
<translation>Exactitud</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Log likelihood</source>
<translation>Log-verosimilitud</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Gower, alternative</source>
<translation>Gower, alternativo</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Richness, predicted less observed</source>
<translation>Riqueza, predicha menos observada</translation>
</message>
<message>
<location filename="../reports/joint/scores.py" />
<source>Joint log likelihood</source>
<translation>Log-verosimilitud conjunta</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>This survey does not show that the model beats one probability for all places.</source>
<translation>Este inventario no demuestra que el modelo supere a una única probabilidad para todos los lugares.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The model parts the survey's presences from its absences without error, so the survey cannot tell how steeply the probability rises. A weak penalty set the slope.</source>
<translation>El modelo separa sin error las presencias de las ausencias del inventario, así que este no permite saber con qué rapidez sube la probabilidad. Una penalización débil fijó la pendiente.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The survey is so small that the probabilities are rough.</source>
<translation>El inventario es tan pequeño que las probabilidades son aproximadas.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The probabilities have {share:.0%} less error than one value for all places.</source>
<translation>Las probabilidades tienen un {share:.0%} menos de error que un único valor para todos los lugares.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The survey has {0:,} presences and {1:,} absences. The output is the chance that a like survey finds the species at a site. It holds only if the sites were not chosen for what was known to live there.</source>
<translation>El inventario tiene {0:,} presencias y {1:,} ausencias. La salida es la probabilidad de que un inventario similar encuentre la especie en un sitio. Solo es válida si los sitios no se eligieron por lo que se sabía que vivía en ellos.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The mean squared error at withheld sites.</source>
<translation>El error cuadrático medio en los sitios reservados.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The same, in the fit</source>
<translation>Lo mismo, en el ajuste</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>At the sites that set the line.</source>
<translation>En los sitios que determinaron la recta.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The same, with no model</source>
<translation>Lo mismo, sin modelo</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>With the prevalence for every site.</source>
<translation>Con la prevalencia en todos los sitios.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Calibration does not change it.</source>
<translation>La calibración no lo cambia.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The logit of the probability at a score of 0.</source>
<translation>El logit de la probabilidad con una puntuación de 0.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Its rise with the score: ln(ratio), or the logit.</source>
<translation>Su aumento con la puntuación: ln(ratio), o el logit.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>p</source>
<translation>p</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The χ² test that the slope is 0.</source>
<translation>La prueba χ² de que la pendiente es 0.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>The share of sites with the species, among those with like probabilities, with 95% intervals. Points off the diagonal show where a straight line on the logit does not fit.</source>
<translation>La proporción de sitios con la especie, entre los de probabilidad similar, con intervalos del 95%. Los puntos fuera de la diagonal muestran dónde no se ajusta una recta en la escala logit.</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Calibration plot</source>
<translation>Gráfico de calibración</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Score</source>
<translation>Métrica</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Meaning</source>
<translation>Significado</translation>
</message>
<message>
<location filename="../reports/models/calibration.py" />
<source>Calibration, by Nichecast</source>
<translation>Calibración, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>The comparison is unfair: these samples trained {names}, but not the others. Give independent samples, or fit all the models on the same ones.</source>
<translation>La comparación no es justa: estas muestras entrenaron a {names}, pero no a los demás. Indique muestras independientes, o ajuste todos los modelos con las mismas.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>The models could not be tested, so they cannot be compared.</source>
<translation>No se pudieron probar los modelos, así que no pueden compararse.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>“{best}” has the highest AUC, but its terms were fixed in advance of this test. If they came from these records, that gives it an unfair lead: compare on independent data.</source>
<translation>«{best}» tiene el mayor AUC, pero sus términos se fijaron antes de esta prueba. Si proceden de estos registros, eso le da una ventaja injusta: compare con datos independientes.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>“{best}” has the highest AUC, but these data do not show that it beats {others}.</source>
<translation>«{best}» tiene el mayor AUC, pero estos datos no demuestran que supere a {others}.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>“{best}” has a higher AUC than each of the others.</source>
<translation>«{best}» tiene un AUC mayor que cada uno de los demás.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>All were fitted on these samples, so each was cross-validated on the same folds.</source>
<translation>Todos se ajustaron con estas muestras, así que cada uno se sometió a validación cruzada con las mismas particiones.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>Each model was scored as it is. That is an independent test only if none of these samples helped to make it.</source>
<translation>Cada modelo se evaluó tal como está. Solo es una prueba independiente si ninguna de estas muestras contribuyó a crearlo.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>AIC</source>
<translation>AIC</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>BIC</source>
<translation>BIC</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>AUC with its 95% interval. Overlap does not mean that two models are level: see the pairs.</source>
<translation>AUC con su intervalo del 95%. Que se solapen no significa que dos modelos estén igualados: vea los pares.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>AUC of each model</source>
<translation>AUC de cada modelo</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>First</source>
<translation>Primero</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>Second</source>
<translation>Segundo</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>AUC difference</source>
<translation>Diferencia de AUC</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>χ²</source>
<translation>χ²</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>df</source>
<translation>gl</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>The difference is the second's AUC less the first's, paired site by site, with neighbouring sites as one patch. A nested test needs two unpenalised models of these samples, of which one contains the other. Its p is too small if the terms were selected on these samples.</source>
<translation>La diferencia es el AUC del segundo menos el del primero, pareada sitio a sitio, con los sitios vecinos como un solo grupo. Una prueba de modelos anidados necesita dos modelos sin penalización de estas muestras, de los que uno contenga al otro. Su p es demasiado pequeño si los términos se seleccionaron con estas muestras.</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>Pairs</source>
<translation>Pares</translation>
</message>
<message>
<location filename="../reports/models/comparison.py" />
<source>Comparison of models, by Nichecast</source>
<translation>Comparación de modelos, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model could not be tested, so nothing supports this map yet.</source>
<translation>No se pudo probar el modelo, así que nada respalda aún este mapa.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>With {count} records, there are too few to test the model: it may be good, or no better than chance. Let the map guide surveys. Do not base a decision on it.</source>
<translation>Con {count} registros, hay muy pocos para evaluar el modelo: puede ser bueno o no superar al azar. Use el mapa para orientar los inventarios. No base en él ninguna decisión.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The test does not show that this map beats chance on records that it has not seen. Do not base a decision on it.</source>
<translation>La prueba no demuestra que este mapa supere al azar con registros que no ha visto. No base ninguna decisión en él.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model beats chance, but its terms were fixed in advance of this test. If they came from these records, even noise would pass: test it on independent data.</source>
<translation>El modelo supera al azar, pero sus términos se fijaron antes de esta prueba. Si proceden de estos registros, hasta el ruido la superaría: pruébelo con datos independientes.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model beats chance on records that it has not seen, but {count} records are too few to be sure. Use the map to guide surveys, not to rule places out.</source>
<translation>El modelo supera al azar con registros que no ha visto, pero {count} registros son demasiado pocos para asegurarlo. Use el mapa para orientar prospecciones, no para descartar lugares.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model beats chance on records that it has not seen, but only weakly. Treat the map as a rough guide.</source>
<translation>El modelo supera al azar con registros que no ha visto, pero por poco. Tome el mapa como una guía aproximada.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model ranks places well enough where it has not seen the records, but its threshold misses many of them. Trust the ranking more than the habitat area.</source>
<translation>El modelo ordena bastante bien los lugares donde no ha visto los registros, pero su umbral omite muchos de ellos. Confíe más en el orden que en el área de hábitat.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The scores are high, but the test did not withhold whole areas, so clustered records would pass with no niche at all. Test on spatial blocks before you rely on the map.</source>
<translation>Las métricas son altas, pero la prueba no reservó zonas enteras, así que unos registros agrupados la superarían sin nicho alguno. Pruebe con bloques espaciales antes de confiar en el mapa.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model does moderately well on records that it has not seen.</source>
<translation>El modelo rinde moderadamente bien con registros que no ha visto.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The model does well on records that it has not seen.</source>
<translation>El modelo rinde bien con registros que no ha visto.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Not all of the records could be tested.</source>
<translation>No se pudieron evaluar todos los registros.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>A withheld record is rated above {other} {value:.0%} of the time (95% interval {low:.0%} to {high:.0%}). Chance is 50%.</source>
<translation>Un registro reservado recibe un valor mayor que {other} el {value:.0%} de las veces (intervalo del 95%: {low:.0%} a {high:.0%}). El azar da un 50%.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>a background cell</source>
<translation>una celda de fondo</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>an absence</source>
<translation>una ausencia</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>a pseudo-absence</source>
<translation>una pseudoausencia</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The threshold misses {value:.0%} of the withheld records.</source>
<translation>El umbral omite el {value:.0%} de los registros reservados.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The ROC curve of the withheld records. The area under it is the test AUC. The background holds unrecorded presences, so even a perfect model stays below 1.</source>
<translation>La curva ROC de los registros reservados. El área bajo ella es el AUC de prueba. El fondo contiene presencias no registradas, así que incluso un modelo perfecto queda por debajo de 1.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The area under this curve is the AUC.</source>
<translation>El área bajo esta curva es el AUC.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>ROC curve</source>
<translation>Curva ROC</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Suitability, as a percentile of the background</source>
<translation>Idoneidad, como percentil del fondo</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>How dense the withheld records are at each level of suitability. It should rise.</source>
<translation>La densidad de registros reservados en cada nivel de idoneidad. Debería aumentar.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>P/E curve</source>
<translation>Curva P/E</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Evaluation</source>
<translation>Evaluación</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Cross-validation, by Nichecast</source>
<translation>Validación cruzada, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Each in turn was withheld, with its background, and the model was fitted again. Each withheld record was ranked among its own fold's background, and the ranks were pooled.</source>
<translation>Cada partición se reservó por turno, con su fondo, y el modelo se volvió a ajustar. Cada registro reservado se ordenó entre el fondo de su propia partición, y se combinaron las posiciones.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Each in turn was withheld, and the model was fitted again on all the background. The withheld records were ranked among that, and the ranks were pooled.</source>
<translation>Cada partición se reservó por turno, y el modelo se volvió a ajustar con todo el fondo. Los registros reservados se ordenaron entre ese fondo, y se combinaron las posiciones.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Folds that are not spatial flatter a model whose records are clustered.</source>
<translation>Las particiones no espaciales sobrevaloran un modelo cuyos registros están agrupados.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>The intervals treat neighbouring records as one patch.</source>
<translation>Los intervalos tratan los registros vecinos como un solo grupo.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>No fold could be tested: see below.</source>
<translation>No se pudo probar ninguna partición: vea más abajo.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>It is undefined, because the withheld places were all rated alike.</source>
<translation>Esta métrica no está definida, porque todos los lugares reservados recibieron el mismo valor.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Pooled</source>
<translation>Valor combinado</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Too few records to judge alone.</source>
<translation>Demasiado pocos registros para juzgarla por sí sola.</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Fold</source>
<translation>Partición</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>Note</source>
<translation>Nota</translation>
</message>
<message>
<location filename="../reports/models/crossvalidation.py" />
<source>These are the first {count} folds. The table output has them all.</source>
<translation>Estas son las primeras {count} particiones. La tabla de salida las contiene todas.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>These data do not show that the predictions beat chance.</source>
<translation>Estos datos no demuestran que las predicciones superen al azar.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The predictions beat chance, but there are too few sites to be sure.</source>
<translation>Las predicciones superan al azar, pero hay demasiado pocos sitios para asegurarlo.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The predictions beat chance on these data, but only weakly.</source>
<translation>Las predicciones superan al azar con estos datos, pero por poco.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The predictions agree with these data.</source>
<translation>Las predicciones concuerdan con estos datos.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>These are the records that the model was fitted on, so the scores flatter it. For a fair test, give other records, or cross-validate.</source>
<translation>Estos son los registros con los que se ajustó el modelo, así que las métricas lo sobrevaloran. Para una prueba justa, indique otros registros o haga una validación cruzada.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Many of these records repeat records that the model was fitted on, so the scores are too high. For a fair test, give other records, or cross-validate.</source>
<translation>Muchos de estos registros repiten registros con los que se ajustó el modelo, así que las métricas son demasiado altas. Para una prueba justa, indique otros registros o use la validación cruzada.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>These records lie among those that the model was fitted on, so the scores may only show where people record. Test on a survey with absences, or in another area.</source>
<translation>Estos registros están entre aquellos con los que se ajustó el modelo, así que las métricas quizá solo muestren dónde se registra. Pruebe con un inventario con ausencias o en otra zona.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The scores are high, but nothing shows that these data are independent of the predictions. To check that, give the model and its own samples (TRAINING), with coordinates.</source>
<translation>Las métricas son altas, pero nada demuestra que estos datos sean independientes de las predicciones. Para comprobarlo, indique el modelo y sus propias muestras (TRAINING), con coordenadas.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Prediction</source>
<translation>Predicción</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>How dense the presences are at each level of prediction. It should rise.</source>
<translation>La densidad de presencias en cada nivel de predicción. Debería aumentar.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>A calibration plot needs absences. In samples, they have the role “absence”.</source>
<translation>Un gráfico de calibración necesita ausencias. En las muestras, tienen el rol «absence».</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The share of sites with the species, among those with like predictions, with 95% intervals. A suitability should rise along it. Only a true probability would follow the diagonal.</source>
<translation>La proporción de sitios con la especie, entre los de predicción similar, con intervalos del 95%. Con una idoneidad, debería aumentar. Solo una verdadera probabilidad seguiría la diagonal.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The test compares {found:,} presences with {others:,} absences.</source>
<translation>La prueba compara {found:,} presencias con {others:,} ausencias.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Absent</source>
<translation>Ausente</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The test compares {found:,} presences with {others:,} sites that are taken for absences, though no one searched them all. Pseudo-absences lie away from the records, so the scores are higher than a survey would give.</source>
<translation>La prueba compara {found:,} presencias con {others:,} sitios que se toman por ausencias, aunque no todos se prospectaron. Las pseudoausencias están lejos de los registros, así que las métricas son más altas que las que daría un inventario.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Pseudo-absent</source>
<translation>Pseudoausente</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The test compares {found:,} presences with {others:,} background cells. Those hold unrecorded presences, so specificity and accuracy are too low, and kappa depends on their number.</source>
<translation>La prueba compara {found:,} presencias con {others:,} celdas de fondo. Estas contienen presencias no registradas, así que la especificidad y la exactitud se subestiman, y kappa depende de su número.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>It is undefined for these data.</source>
<translation>Esta métrica no está definida para estos datos.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Suitable</source>
<translation>Idóneo</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Unsuitable</source>
<translation>No idóneo</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>The threshold is {value:.4g}: {source}.</source>
<translation>El umbral es {value:.4g}: {source}.</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Predicted</source>
<translation>Predicho</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Present</source>
<translation>Presente</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Confusion matrix</source>
<translation>Matriz de confusión</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Charts</source>
<translation>Gráficos</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Test on independent data, by Nichecast</source>
<translation>Prueba con datos independientes, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/evaluation.py" />
<source>Scores on the training records, by Nichecast</source>
<translation>Métricas con los registros de entrenamiento, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>Each curve varies one predictor, with the others at their mean among the records, or their commonest class. Trust a curve only where the rugs show data.</source>
<translation>Cada curva varía un predictor, con los demás en su media entre los registros, o en su clase más común. Confíe en una curva solo donde los histogramas muestran datos.</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>Member</source>
<translation>Miembro</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>Weight</source>
<translation>Peso</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>All were scored on the same folds. The weights do not come from these scores, so the test of the ensemble is fair. A small lead of one member is often luck.</source>
<translation>Todos se evaluaron con las mismas particiones. Los pesos no provienen de estas métricas, así que la prueba del ensamble es justa. Una pequeña ventaja de un miembro suele deberse al azar.</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>A member has no score if some folds had too few records for it.</source>
<translation>Un miembro no tiene métrica si algunas particiones tenían muy pocos registros para él.</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>Predictors in use</source>
<translation>Predictores en uso</translation>
</message>
<message>
<location filename="../reports/models/fitted.py" />
<source>These are the {count} heaviest members.</source>
<translation>Estos son los {count} miembros de mayor peso.</translation>
</message>
<message>
<location filename="../reports/models/formula.py" />
<source>logit(probability)</source>
<translation>logit(probabilidad)</translation>
</message>
<message>
<location filename="../reports/models/formula.py" />
<source>ln(probability ratio)</source>
<translation>ln(razón de probabilidades)</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The model is not a sum of terms, so it has no contributions.</source>
<translation>El modelo no es una suma de términos, así que no tiene contribuciones.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>How far the AUC of withheld records falls when a predictor is shuffled, as a share of all such falls.</source>
<translation>Cuánto baja el AUC de los registros reservados al permutar un predictor, como proporción de todas esas caídas.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>How far the training AUC falls when a predictor is shuffled, as a share of all such falls.</source>
<translation>Cuánto baja el AUC de entrenamiento al permutar un predictor, como proporción de la suma de esas bajadas.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The records show an effect of {names}, but not of every predictor that weighs more.</source>
<translation>Los registros muestran un efecto de {names}, pero no de todos los predictores que pesan más.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The model leans most on {names}.</source>
<translation>El modelo depende sobre todo de {names}.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The records do not show which predictor matters most.</source>
<translation>Los registros no muestran qué predictor importa más.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>These measures show what this model leans on, not what causes the distribution. Of two correlated predictors, one may take all the credit. A predictor that does well alone, but costs nothing to leave out, shares its signal with others.</source>
<translation>Estas medidas muestran de qué depende este modelo, no qué causa la distribución. De dos predictores correlacionados, uno puede llevarse todo el mérito. Un predictor que rinde bien solo, pero cuya omisión no cuesta nada, comparte su señal con otros.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Permutation importance</source>
<translation>Importancia por permutación</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Permutation (%)</source>
<translation>Permutación (%)</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Contribution (%)</source>
<translation>Contribución (%)</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Gain without</source>
<translation>Ganancia sin él</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Gain alone</source>
<translation>Ganancia solo con él</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Test AUC without</source>
<translation>AUC de prueba sin él</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Test AUC alone</source>
<translation>AUC de prueba solo con él</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Contribution is each predictor's share of the gain, as all coefficients grow together from zero.</source>
<translation>La contribución es la parte de la ganancia de cada predictor, cuando todos los coeficientes crecen juntos desde cero.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>With all predictors, the gain is {gain_all:.3f} and the test AUC {test_auc_all:.3f}.</source>
<translation>Con todos los predictores, la ganancia es {gain_all:.3f} y el AUC de prueba, {test_auc_all:.3f}.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Importance of predictors, by Nichecast</source>
<translation>Importancia de los predictores, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The test AUC of refits with one predictor alone, and without it.</source>
<translation>El AUC de prueba de los reajustes con un solo predictor, y sin él.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>The regularised training gain of refits with one predictor alone, and without it.</source>
<translation>La ganancia de entrenamiento regularizada de los ajustes con un solo predictor, y sin él.</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Jackknife</source>
<translation>Jackknife</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Alone</source>
<translation>Solo</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>Without it</source>
<translation>Sin él</translation>
</message>
<message>
<location filename="../reports/models/importance.py" />
<source>All predictors</source>
<translation>Todos los predictores</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>With only {runs} null models, no model could pass the test (p = {p:.3g}). Run 19 or more.</source>
<translation>Con solo {runs} modelos nulos, ningún modelo podría superar la prueba (p = {p:.3g}). Ejecute 19 o más.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Fake records often score as well as the real ones (p = {p:.3g}), so the model's score may be chance.</source>
<translation>Los registros ficticios rinden a menudo tan bien como los reales (p = {p:.3g}), así que el resultado del modelo puede deberse al azar.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Records in one patch, or along one edge of the area, seldom pass.</source>
<translation>Los registros concentrados en un solo grupo, o a lo largo de un borde del área, rara vez superan la prueba.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>The model scores better than models of fake records do (p = {p:.3g}).</source>
<translation>El modelo rinde mejor que los modelos de registros ficticios (p = {p:.3g}).</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>{runs:,} sets of fake records went through the whole procedure, each with its own folds. They were drawn from {source}. The p-value is the share, the real set included, whose test AUC is at least the real {auc:.3f}.</source>
<translation>{runs:,} conjuntos de registros ficticios pasaron por todo el procedimiento, cada uno con sus propias particiones. Se extrajeron usando {source}. El valor p es la proporción, incluido el conjunto real, cuyo AUC de prueba es al menos el real, {auc:.3f}.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Each is the records' own pattern, moved elsewhere, so it is as clustered as they are. If people searched some habitats more than others, the test needs a bias raster or a target group.</source>
<translation>Cada uno es el patrón de los propios registros, trasladado a otro lugar, así que está tan agrupado como ellos. Si unos hábitats se prospectaron más que otros, la prueba necesita un ráster de sesgo o un grupo objetivo.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>They are scattered. Clustered records beat such fakes even by chance, unless a bias raster or a target group accounts for the clusters.</source>
<translation>Están dispersos. Unos registros agrupados superan a tales ficticios incluso por azar, salvo que un ráster de sesgo o un grupo objetivo explique los agrupamientos.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Grey bars are the fakes, and the line is the real records.</source>
<translation>Las barras grises son los registros ficticios, y la línea, los reales.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Here scattered fakes only train, and the real withheld records test, as in Collart and Guisan (2023). It shows how much the real records add. It is no test: it passes too often by chance.</source>
<translation>Aquí los ficticios dispersos solo entrenan, y se prueba con los registros reales reservados, como en Collart y Guisan (2023). Muestra cuánto aportan los registros reales. No es una prueba estadística: se supera por azar con demasiada frecuencia.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Effect size</source>
<translation>Tamaño del efecto</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>The change that each model predicts over the study area. Where the real change lies among the fakes', any records would have given it.</source>
<translation>El cambio que predice cada modelo en el área de estudio. Si el cambio real queda entre los de los ficticios, se habría obtenido con registros cualesquiera.</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Change under the scenario</source>
<translation>Cambio en el escenario</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Null models, by Nichecast</source>
<translation>Modelos nulos, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Change in mean suitability</source>
<translation>Cambio de la idoneidad media</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Relative change in habitat</source>
<translation>Cambio relativo del hábitat</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Real</source>
<translation>Real</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Fakes' median</source>
<translation>Mediana de los ficticios</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>95% of the fakes</source>
<translation>95% de los ficticios</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Real less fakes, in SDs</source>
<translation>Real menos ficticios, en DE</translation>
</message>
<message>
<location filename="../reports/models/null_models.py" />
<source>Histograms of the fakes</source>
<translation>Histogramas de los ficticios</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Even {size:,} records did not give maps near the best possible for this species.</source>
<translation>Ni siquiera {size:,} registros dieron mapas cercanos al mejor posible para esta especie.</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>For this species, {size:,} records were enough, with the method “{method}”.</source>
<translation>Para esta especie bastaron {size:,} registros, con el método «{method}».</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>The true map itself has an AUC of {best:.3f}. “Enough” means that the models' mean true AUC has {share:.0%} of its lead over chance. A real species is seldom as simple as this one.</source>
<translation>El propio mapa verdadero tiene un AUC de {best:.3f}. «Bastar» significa que el AUC verdadero medio de los modelos alcanza el {share:.0%} de su ventaja sobre el azar. Una especie real rara vez es tan simple como esta.</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Means over the repeats; bands span the middle 80%. True scores hold for endless unbiased records in the whole area. Estimates are what cross-validation reported: pooled, or as a mean of the folds' own scores. Spatial folds judge a model within regions that it has not seen, so they tend to run low. But biased records can make any estimate far too high.</source>
<translation>Medias de las repeticiones; las bandas abarcan el 80% central. Las métricas verdaderas corresponden a infinitos registros sin sesgo en toda el área. Las estimaciones son lo que dio la validación cruzada: combinadas, o como media de las métricas de cada partición. Las particiones espaciales juzgan un modelo dentro de regiones que no ha visto, así que tienden a quedarse cortas. Pero unos registros sesgados pueden inflar mucho cualquier estimación.</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>True AUC</source>
<translation>AUC verdadero</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Estimated AUC</source>
<translation>AUC estimado</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Typical error of the estimate</source>
<translation>Error típico de la estimación</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Rank correlation with the truth</source>
<translation>Correlación de rangos con la verdad</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Failed</source>
<translation>Fallidos</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Accuracy against sample size</source>
<translation>Exactitud frente al tamaño de muestra</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>An experiment on a virtual species, by Nichecast</source>
<translation>Un experimento con una especie virtual, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>How many records are enough?</source>
<translation>¿Cuántos registros bastan?</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>True</source>
<translation>Verdadero</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Estimated, pooled</source>
<translation>Estimado, combinado</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Estimated, mean of folds</source>
<translation>Estimado, media de particiones</translation>
</message>
<message>
<location filename="../reports/models/sample_size.py" />
<source>Best possible</source>
<translation>Mejor posible</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Terms: {terms}. Predictors in use: {used} of {offered}. The model accounts for {variation:.1%} of the variation (V). Its corrected AUC on the training data is {auc:.3f}.</source>
<translation>Términos: {terms}. Predictores en uso: {used} de {offered}. El modelo explica el {variation:.1%} de la variación (V). Su AUC corregido con los datos de entrenamiento es {auc:.3f}.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>These terms separate the data, or all but do, so their coefficients have no bound: {names}. V and the tests are the limits that they tend to. The model has finite coefficients instead, held by a weak penalty.</source>
<translation>Estos términos separan los datos, o casi, así que sus coeficientes no tienen cota: {names}. V y las pruebas son los límites a los que tienden. En su lugar, el modelo tiene coeficientes finitos, contenidos por una penalización débil.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Left out, as constant or collinear with earlier terms: {names}.</source>
<translation>Se omite, por ser constante o colineal con términos anteriores: {names}.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>The F test accepts too many terms: on pure noise, up to half. χ² does not.</source>
<translation>La prueba F acepta demasiados términos: con ruido puro, hasta la mitad. La χ² no.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>The survey chose the terms, so it is no longer an independent test. Cross-validation keeps those terms, and finds only their coefficients again.</source>
<translation>Los términos se eligieron con el inventario, así que este ya no es una prueba independiente. La validación cruzada mantiene esos términos, y solo vuelve a estimar sus coeficientes.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>[…] is 1 where it holds, and otherwise 0. A ramp rises from 0 to 1 between its knots; a peak is 0 at its outer knots, and 1 at the inner. A probability ratio of 1 is an average place. To fit these terms again, give this as “Terms”:</source>
<translation>[…] vale 1 donde se cumple, y 0 en otro caso. Una rampa (ramp) sube de 0 a 1 entre sus nudos; un pico (peak) vale 0 en sus nudos exteriores y 1 en el interior. Una razón de probabilidades de 1 es un lugar promedio. Para volver a ajustar estos términos, indique esto en «Términos»:</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Formula</source>
<translation>Fórmula</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Models tried: {count:,}. The table output has them all. A p-value holds for one test that was planned in advance. The best of many terms and knots passes more often than that, so judge the whole by the cross-validation.</source>
<translation>Modelos ensayados: {count:,}. La tabla de salida los contiene todos. Un valor p es válido para una sola prueba planeada de antemano. El mejor de muchos términos y nudos la supera con más frecuencia, así que juzgue el conjunto por la validación cruzada.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>The variation that the model accounts for after each step.</source>
<translation>La variación que explica el modelo tras cada paso.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>The trail</source>
<translation>El historial</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Before that, each predictor's own terms were chosen:</source>
<translation>Antes se eligieron los términos propios de cada predictor:</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>The last steps between predictors that were refused:</source>
<translation>Los últimos pasos entre predictores que se rechazaron:</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Selection trail</source>
<translation>Historial de la selección</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Selection of terms, by Nichecast</source>
<translation>Selección de términos, por Nichecast</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Change in V</source>
<translation>Cambio de V</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Corrected AUC</source>
<translation>AUC corregido</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>F</source>
<translation>F</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>p, by randomisation</source>
<translation>p, por aleatorización</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Survey AUC</source>
<translation>AUC del inventario</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Survey error</source>
<translation>Error del inventario</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Step</source>
<translation>Paso</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Share of the variation (V)</source>
<translation>Proporción de la variación (V)</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Shuffled</source>
<translation>Permutado</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Left out</source>
<translation>Omitido</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>On entry</source>
<translation>Al entrar</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Each column shares 100% among the predictors. Shuffled: the fall in AUC when the predictor is shuffled. Left out: the fall in V when the model is fitted without it. Alone: V of its own terms. On entry: the rise in V as its terms were added, which depends on their order. Where they differ, predictors share their signal.</source>
<translation>Cada columna reparte el 100% entre los predictores. Permutado: la bajada del AUC al permutar el predictor. Omitido: la bajada de V al ajustar el modelo sin él. Solo: la V de sus propios términos. Al entrar: la subida de V al añadir sus términos, que depende de su orden. Donde difieren, los predictores comparten su señal.</translation>
</message>
<message>
<location filename="../reports/models/selection.py" />
<source>Contribution of each predictor</source>
<translation>Contribución de cada predictor</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>Trees learn their own rows by heart. So the training AUC and the thresholds take each row's value from trees that did not see it.</source>
<translation>Los árboles memorizan sus propias filas. Por eso, el AUC de entrenamiento y los umbrales toman el valor de cada fila de árboles que no la vieron.</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>{count:,} records; gain {gain:.3f}; AUC {auc:.3f}. Trees are scored on rows that they did not see, but that is no test in new areas</source>
<translation>{count:,} registros; ganancia {gain:.3f}; AUC {auc:.3f}. Los árboles se evalúan con filas que no vieron, pero eso no es una prueba en áreas nuevas</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>{count:,} records; {terms} terms; gain {gain:.3f}; AUC {auc:.3f}, which flatters the model</source>
<translation>{count:,} registros; {terms} términos; ganancia {gain:.3f}; AUC {auc:.3f}, que sobrevalora el modelo</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>Training fit</source>
<translation>Ajuste de entrenamiento</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>discriminative: the 0s are surveyed absences</source>
<translation>discriminativo: los 0 son ausencias comprobadas</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>intercept {intercept:.4g}, slope {slope:.4g}</source>
<translation>intercepto {intercept:.4g}, pendiente {slope:.4g}</translation>
</message>
<message>
<location filename="../reports/models/settings.py" />
<source>Calibration</source>
<translation>Calibración</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>low omission and overfitting, and then AUC</source>
<translation>la omisión y el sobreajuste bajos, y luego el AUC</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>the lowest AICc</source>
<translation>el menor AICc</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>the highest test AUC</source>
<translation>el mayor AUC de prueba</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>the highest Boyce index</source>
<translation>el mayor índice de Boyce</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Tuning chose the feature classes “{features}” and the multiplier {multiplier:g}, by {criterion}.</source>
<translation>La afinación eligió las clases de características «{features}» y el multiplicador {multiplier:g}, según {criterion}.</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>The scores of each setting; the ring marks the chosen one. They served to choose, so the best of them is too good. The evaluation above repeats the choice inside each fold. Tuning reduces overfitting, but seldom raises AUC on independent data.</source>
<translation>Las métricas de cada configuración; el círculo señala la elegida. Sirvieron para elegir, así que la mejor es demasiado optimista. La evaluación anterior repite la elección dentro de cada partición. La afinación reduce el sobreajuste, pero rara vez aumenta el AUC con datos independientes.</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Scores against the multiplier</source>
<translation>Métricas frente al multiplicador</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Features</source>
<translation>Características</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Multiplier</source>
<translation>Multiplicador</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Tuning</source>
<translation>Afinación</translation>
</message>
<message>
<location filename="../reports/models/tuning.py" />
<source>Tuning of MaxEnt, by Nichecast</source>
<translation>Afinación de MaxEnt, por Nichecast</translation>
</message>
<message>
<location filename="../reports/parts/figure.py" />
<source>End the chart's name “{name}” in .png or .svg.</source>
<translation>Termine el nombre del gráfico «{name}» en .png o .svg.</translation>
</message>
<message>
<location filename="../reports/parts/figure.py" />
<source>{shown} commonest of {all} classes</source>
<translation>Las {shown} más comunes de {all} clases</translation>
</message>
<message>
<location filename="../reports/parts/page.py" />
<source>en</source>
<translation>es</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>{area} km²</source>
<translation>{area} km²</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>{count:,.0f} cells</source>
<translation>{count:,.0f} celdas</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>{length} map units</source>
<translation>{length} unidades de mapa</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>longitude {0:.6g} to {2:.6g} and latitude {1:.6g} to {3:.6g}, in {crs}</source>
<translation>longitudes de {0:.6g} a {2:.6g} y latitudes de {1:.6g} a {3:.6g}, en {crs}</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>x {0:,.8g} to {2:,.8g} and y {1:,.8g} to {3:,.8g}, in {crs}</source>
<translation>x de {0:,.8g} a {2:,.8g} e y de {1:,.8g} a {3:,.8g}, en {crs}</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>{low} to {high}</source>
<translation>{low} a {high}</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>undefined</source>
<translation>sin definir</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>0.5 is chance, and 1 is best.</source>
<translation>0.5 es el azar, y 1 es lo mejor.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Training AUC less test AUC. Well above 0, the model overfits.</source>
<translation>AUC de entrenamiento menos AUC de prueba. Muy por encima de 0, el modelo sobreajusta.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>AUC, whole area</source>
<translation>AUC, toda el área</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Against all the background, as in ENMeval. With spatial folds it is biased.</source>
<translation>Frente a todo el fondo, como en ENMeval. Con particiones espaciales está sesgado.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Boyce index</source>
<translation>Índice de Boyce</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Whether records grow denser as suitability rises: 0 is chance, and 1 is best.</source>
<translation>Si los registros se hacen más densos al aumentar la idoneidad: 0 es el azar, y 1 es lo mejor.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Omission</source>
<translation>Omisión</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Withheld records below the threshold. By default, about 10% is expected.</source>
<translation>Registros reservados por debajo del umbral. Por defecto, se espera cerca del 10%.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Omission, 10th percentile</source>
<translation>Omisión, percentil 10</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Withheld records below that training threshold. About 10% is expected.</source>
<translation>Registros reservados por debajo de ese umbral de entrenamiento. Se espera cerca del 10%.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Omission, minimum</source>
<translation>Omisión, mínimo</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Withheld records below the lowest training record. Few are expected.</source>
<translation>Registros reservados por debajo del registro de entrenamiento más bajo. Se esperan pocos.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Test gain</source>
<translation>Ganancia de prueba</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>The mean log of how much likelier a record is than by chance. 0 is chance.</source>
<translation>La media del logaritmo de cuánto más probable es un registro que por azar. 0 es el azar.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>exp(gain)</source>
<translation>exp(ganancia)</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>How many times likelier a typical record is than by chance.</source>
<translation>Cuántas veces más probable es un registro típico que por azar.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>The presences that are called suitable.</source>
<translation>Las presencias que se clasifican como idóneas.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Specificity</source>
<translation>Especificidad</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>The other sites that are called unsuitable.</source>
<translation>Los demás sitios que se clasifican como no idóneos.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>All sites that are called rightly. It depends on how common the species is.</source>
<translation>Todos los sitios bien clasificados. Depende de lo común que sea la especie.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>TSS</source>
<translation>TSS</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Sensitivity + specificity − 1, at a threshold chosen on other data. 0 is chance.</source>
<translation>Sensibilidad + especificidad − 1, con un umbral elegido con otros datos. 0 es el azar.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>Agreement beyond chance, likewise. It falls as the background grows.</source>
<translation>Concordancia más allá del azar, del mismo modo. Baja al crecer el fondo.</translation>
</message>
<message>
<location filename="../reports/parts/wording.py" />
<source>AICc</source>
<translation>AICc</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>{total:,} species: {usable:,} usable, {caution:,} to use with caution, {few:,} with too few records to test, {unusable:,} unusable, and {none:,} with no model.</source>
<translation>{total:,} especies. Utilizables: {usable:,}; para usar con cautela: {caution:,}; con muy pocos registros para evaluar: {few:,}; inutilizables: {unusable:,}; sin modelo: {none:,}.</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>These species are from earlier runs, whose rasters and settings may differ: {names}.</source>
<translation>Estas especies son de ejecuciones anteriores, cuyos rásteres y ajustes pueden ser otros: {names}.</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>usable</source>
<translation>utilizable</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>caution</source>
<translation>con cautela</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>too few to test</source>
<translation>muy pocos para evaluar</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>unusable</source>
<translation>inutilizable</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>no model</source>
<translation>sin modelo</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>Habitat (km²)</source>
<translation>Hábitat (km²)</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>Change in habitat</source>
<translation>Cambio del hábitat</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>The verdict comes from withheld records. An unusable map has not been shown to beat chance, and richness leaves it out. One with too few records to test stays in. This folder holds exact places: publish only what “Make a public copy” makes of it.</source>
<translation>El dictamen se basa en los registros reservados. Un mapa inutilizable no ha demostrado superar al azar, y se omite en la riqueza. Uno con muy pocos registros para evaluarlo se conserva. Esta carpeta contiene lugares exactos: publique solo lo que «Crear una copia pública» genere a partir de ella.</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>The change in habitat is the range that the data allow, over all scenarios, and from no dispersal to full dispersal. Each species' report gives its parts.</source>
<translation>El cambio del hábitat es el intervalo que permiten los datos, en todos los escenarios y desde la dispersión nula hasta la total. El informe de cada especie lo desglosa.</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>Species still to do: {count:,}.</source>
<translation>Especies pendientes: {count:,}.</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>All species</source>
<translation>Todas las especies</translation>
</message>
<message>
<location filename="../reports/species/batch.py" />
<source>A batch of species, by Nichecast</source>
<translation>Un lote de especies, por Nichecast</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Source: {title}</source>
<translation>Fuente: {title}</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Licence: {licence}</source>
<translation>Licencia: {licence}</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Cite: {citation}</source>
<translation>Cita: {citation}</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Dataset key</source>
<translation>Clave del conjunto de datos</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>A download's link leads to its records, at the places that GBIF gives.</source>
<translation>El enlace de una descarga lleva a sus registros, en los lugares que da GBIF.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Source of predictors</source>
<translation>Fuente de los predictores</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Licence</source>
<translation>Licencia</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Citation and licences</source>
<translation>Cita y licencias</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Cite the target group's records as:</source>
<translation>Cite los registros del grupo objetivo así:</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Cite the absences as:</source>
<translation>Cite las ausencias así:</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Cite the records as:</source>
<translation>Cite los registros así:</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Any DOI and the list of datasets are withheld, as they lead to exact places. The author of the model has them.</source>
<translation>Se omiten el DOI, si lo hay, y la lista de conjuntos de datos, porque llevan a lugares exactos. Los tiene el autor del modelo.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>A search has no DOI, and GBIF asks you to cite one. Before you publish, register a derived dataset at https://www.gbif.org/derived-dataset with the counts by dataset, or get the records again with a GBIF account.</source>
<translation>Una búsqueda no tiene DOI, y GBIF pide que se cite uno. Antes de publicar, registre un conjunto de datos derivado en https://www.gbif.org/derived-dataset con el número de registros por conjunto de datos, u obtenga de nuevo los registros con una cuenta de GBIF.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>The file does not give its DOI, and GBIF asks you to cite it. It is on the download's page at GBIF.org.</source>
<translation>El archivo no indica su DOI, y GBIF pide que se cite. Está en la página de la descarga en GBIF.org.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Records by licence: {counts}.</source>
<translation>Registros por licencia: {counts}.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>Records under CC BY-NC may not be used for commercial purposes.</source>
<translation>Los registros con licencia CC BY-NC no pueden usarse con fines comerciales.</translation>
</message>
<message>
<location filename="../reports/species/citation.py" />
<source>other or not stated</source>
<translation>otra o no indicada</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Under “{name}”</source>
<translation>En «{name}»</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Over all scenarios</source>
<translation>En el conjunto de los escenarios</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>{future}, the data allow a change in habitat of {full} if the species can reach all new habitat, and of {none} if it cannot move.</source>
<translation>{future}, los datos permiten un cambio del hábitat de {full} si la especie puede llegar a todo el hábitat nuevo, y de {none} si no puede desplazarse.</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Change, no dispersal</source>
<translation>Cambio, sin dispersión</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Change, limited dispersal</source>
<translation>Cambio, dispersión limitada</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Change, full dispersal</source>
<translation>Cambio, dispersión total</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Land extrapolated</source>
<translation>Terreno extrapolado</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Habitat extrapolated</source>
<translation>Hábitat extrapolado</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Habitat as it is mapped, at the present's threshold. These areas are one outcome of many. Where the model extrapolates, neither loss nor gain has been tested.</source>
<translation>El hábitat tal como se cartografía, con el umbral del presente. Estas áreas son un resultado entre muchos posibles. Donde el modelo extrapola, no se han puesto a prueba ni la pérdida ni la ganancia.</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Change by scenario</source>
<translation>Cambio por escenario</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Scenarios</source>
<translation>Escenarios</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Suitable, beyond reach</source>
<translation>Idóneo, fuera de alcance</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Zone</source>
<translation>Zona</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Area (km²)</source>
<translation>Área (km²)</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Not modelled</source>
<translation>No modelado</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>These are the zones with most habitat today. zones.csv has all, under every scenario.</source>
<translation>Estas son las zonas con más hábitat en la actualidad. zones.csv las contiene todas, en todos los escenarios.</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>No dispersal</source>
<translation>Sin dispersión</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Limited dispersal</source>
<translation>Dispersión limitada</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Full dispersal</source>
<translation>Dispersión total</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Each bar is the change that the data allow, and its dot is the change as mapped. The bar allows for error in the responses and the threshold. Where conditions are new to the model, it runs from all habitat lost to all kept. In tests with virtual species, it held the true change about nine times in ten. It takes the scenario as given.</source>
<translation>Cada barra es el cambio que permiten los datos, y su punto es el cambio cartografiado. La barra tiene en cuenta el error de las respuestas y del umbral. Donde las condiciones son nuevas para el modelo, va desde perder todo el hábitat hasta conservarlo todo. En pruebas con especies virtuales, contuvo el cambio real unas nueve veces de cada diez. Da el escenario por cierto.</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Range of change in habitat</source>
<translation>Intervalo de cambio del hábitat</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Change in habitat (%)</source>
<translation>Cambio del hábitat (%)</translation>
</message>
<message>
<location filename="../reports/species/conservation.py" />
<source>Cells</source>
<translation>Celdas</translation>
</message>
<message>
<location filename="../reports/species/effort.py" />
<source>Nothing is known of sampling effort, so the map may show where people searched.</source>
<translation>No se sabe nada del esfuerzo de muestreo, así que el mapa puede mostrar dónde se buscó.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>{count:,} records.</source>
<translation>{count:,} registros.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Too few for reliable scores.</source>
<translation>Demasiado pocos para obtener métricas fiables.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>ideal / acceptable / problematic</source>
<translation>ideal / aceptable / problemático</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Species data: quantity</source>
<translation>Datos de la especie: cantidad</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Species data: sampling bias</source>
<translation>Datos de la especie: sesgo de muestreo</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Not corrected for.</source>
<translation>No se corrigió.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Species data: identification</source>
<translation>Datos de la especie: identificación</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Who checked the records?</source>
<translation>¿Quién verificó los registros?</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Predictors: relevance</source>
<translation>Predictores: pertinencia</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Do they limit this species?</source>
<translation>¿Limitan a esta especie?</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Predictors: resolution</source>
<translation>Predictores: resolución</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Process: method</source>
<translation>Proceso: método</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Process: validation</source>
<translation>Proceso: validación</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Products: map and curves</source>
<translation>Productos: mapa y curvas</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Do they agree with what experts know?</source>
<translation>¿Concuerdan con lo que saben los expertos?</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Intended uses</source>
<translation>Usos previstos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Uses that it does not suit</source>
<translation>Usos para los que no es adecuado</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Reviewer and date</source>
<translation>Revisor y fecha</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Training records captured</source>
<translation>Registros de entrenamiento incluidos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Topic</source>
<translation>Tema</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Evidence</source>
<translation>Evidencia</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Rating</source>
<translation>Valoración</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>For the reviewer.</source>
<translation>A completar por el revisor.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Review sheet</source>
<translation>Hoja de revisión</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>{sources}. Add those of the other predictors.</source>
<translation>{sources}. Añada los de los demás predictores.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>For the author.</source>
<translation>A completar por el autor.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Overview</source>
<translation>Resumen</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Authors and aim</source>
<translation>Autores y objetivo</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Taxon</source>
<translation>Taxón</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Location and scale</source>
<translation>Ubicación y escala</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Period</source>
<translation>Periodo</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Assumptions</source>
<translation>Supuestos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>The species is at equilibrium with the predictors, and the background shares the records' sampling bias.</source>
<translation>La especie está en equilibrio con los predictores, y el fondo comparte el sesgo de muestreo de los registros.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Software</source>
<translation>Software</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Data</source>
<translation>Datos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>{count:,} from “{layer}”</source>
<translation>{count:,} de «{layer}»</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Their sources and citations</source>
<translation>Sus fuentes y citas</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Cleaning</source>
<translation>Depuración</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>No row was removed.</source>
<translation>No se eliminó ninguna fila.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Partitions</source>
<translation>Particiones</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Their sources and periods</source>
<translation>Sus fuentes y periodos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Settings and seed</source>
<translation>Configuración y semilla</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Collinearity</source>
<translation>Colinealidad</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Say whether the predictors were screened.</source>
<translation>Indique si se cribaron los predictores.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Assessment</source>
<translation>Evaluación</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Performance</source>
<translation>Rendimiento</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Plausibility</source>
<translation>Plausibilidad</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>See the response curves.</source>
<translation>Vea las curvas de respuesta.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Expert check</source>
<translation>Revisión por expertos</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Units</source>
<translation>Unidades</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Uncertainty</source>
<translation>Incertidumbre</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>A 90% band, calibrated on virtual species. See the map.</source>
<translation>Una banda del 90%, calibrada con especies virtuales. Vea el mapa.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>Novel conditions</source>
<translation>Condiciones no análogas</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>MESS, in novelty.tif.</source>
<translation>MESS, en novelty.tif.</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>The SHA-256 of each input raster:</source>
<translation>El SHA-256 de cada ráster de entrada:</translation>
</message>
<message>
<location filename="../reports/species/handover.py" />
<source>ODMAP protocol</source>
<translation>Protocolo ODMAP</translation>
</message>
<message>
<location filename="../reports/species/public.py" />
<source>Mean suitability in cells of {size:g}°. It is modelled habitat, and not the occupied range.</source>
<translation>Idoneidad media en celdas de {size:g}°. Es hábitat modelado, y no la distribución ocupada.</translation>
</message>
<message>
<location filename="../reports/species/public.py" />
<source>Information withheld</source>
<translation>Información ocultada</translation>
</message>
<message>
<location filename="../reports/species/public.py" />
<source>Map</source>
<translation>Mapa</translation>
</message>
<message>
<location filename="../reports/species/public.py" />
<source>About this copy</source>
<translation>Acerca de esta copia</translation>
</message>
<message>
<location filename="../reports/species/public.py" />
<source>Public copy of a habitat model, by Nichecast</source>
<translation>Copia pública de un modelo de hábitat, por Nichecast</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Habitat suitability model, by Nichecast</source>
<translation>Modelo de idoneidad del hábitat, por Nichecast</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The model rests on {count:,} records.</source>
<translation>El modelo se basa en {count:,} registros.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The records are compared with {background}.</source>
<translation>Los registros se comparan con {background}.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Within reach of the records, the map rates {habitat} as suitable. Suitable means a value of at least {threshold:g}, the {rule}.</source>
<translation>Al alcance de los registros, el mapa considera idóneos {habitat}. Idóneo significa un valor de al menos {threshold:g}: {rule}.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The map rates about {habitat} as suitable. Suitable means a value of at least {threshold:g}, the {rule}.</source>
<translation>El mapa considera idóneos unos {habitat}. Idóneo significa un valor de al menos {threshold:g}: {rule}.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The map rates {habitat} as suitable, which is {share:.0%} of the {mapped} mapped. Suitable means a value of at least {threshold:g}, the {rule}.</source>
<translation>El mapa considera idónea una superficie de {habitat}, el {share:.0%} del total cartografiado ({mapped}). Idóneo significa un valor de al menos {threshold:g} ({rule}).</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Allowing for the map's error, the suitable area is {least} to {most} (a 90% range).</source>
<translation>Considerando el error del mapa, el área idónea va de {least} a {most} (un intervalo del 90%).</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>This model cannot tell how the habitat will change. A small change under “Scenarios” does not show that the species is safe.</source>
<translation>Este modelo no permite saber cómo cambiará el hábitat. Un cambio pequeño en «Escenarios» no demuestra que la especie esté a salvo.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The map rates another {beyond} as suitable, which is not counted as habitat. It is far from all records, across a wide sea, or where a complete survey found none.</source>
<translation>El mapa considera idóneos otros {beyond}, que no se cuentan como hábitat. Están lejos de todos los registros, al otro lado de un mar ancho, o donde un muestreo completo no encontró la especie.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Beyond the reach of the records, where it is untested, the model rates another {beyond} of the rasters as suitable. That land is neither mapped nor counted.</source>
<translation>Fuera del alcance de los registros, donde no se ha probado, el modelo considera idóneos otros {beyond} de los rásteres. Ese terreno no se cartografía ni se cuenta.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>That area is approximate.</source>
<translation>Esa superficie es aproximada.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>about {amount}</source>
<translation>unos {amount}</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The zones are only in zones.csv, as their areas would show where records lie.</source>
<translation>Las zonas solo están en zones.csv, porque sus áreas mostrarían dónde están los registros.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The study area is the layer “{layer}”, cut to the rasters.</source>
<translation>El área de estudio es la capa «{layer}», recortada a los rásteres.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The study area is the land within reach of the records: the cells of a fixed grid that hold them, widened by {margin} at most and cut to the rasters.</source>
<translation>El área de estudio es el territorio al alcance de los registros: las celdas de una cuadrícula fija que los contienen, ampliadas en {margin} como máximo y recortadas a los rásteres.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Its outline would show where records lie, so its exact extent and size are withheld. It spans roughly {extent}. The scores hold only for this area.</source>
<translation>Su contorno mostraría dónde están los registros, así que se omiten su extensión y su tamaño exactos. Abarca aproximadamente {extent}. Las métricas solo valen para esta área.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>It spans {extent}, and has data on {area}. The scores hold for this area: a wider one would flatter them.</source>
<translation>Abarca {extent}, y tiene datos en {area}. Las métricas son válidas para esta área: una más amplia las inflaría.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} surveyed absences</source>
<translation>{count:,} ausencias inventariadas</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells, drawn whatever their area, as the records fill a lattice</source>
<translation>{count:,} celdas, extraídas sin atender a su superficie, porque los registros llenan una retícula</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells where the target group “{group}” was recorded</source>
<translation>{count:,} celdas donde se registró el grupo objetivo «{group}»</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells, mostly those where other species of “{group}” were recorded</source>
<translation>{count:,} celdas, en su mayoría aquellas donde se registraron otras especies de «{group}»</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells, drawn by area and by the sampling effort in “{bias}”</source>
<translation>{count:,} celdas, extraídas según su área y el esfuerzo de muestreo de «{bias}»</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells, drawn by area</source>
<translation>{count:,} celdas, sorteadas según su área</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{count:,} cells, drawn by area from the {cells:,} of the study area</source>
<translation>{count:,} celdas, extraídas según su área de entre las {cells:,} del área de estudio</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>about {background}</source>
<translation>aproximadamente {background}</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Suitability in “{layer}”. Beyond the study area the model is untested, and predictors are held within the range that it saw.</source>
<translation>Idoneidad en «{layer}». Fuera del área de estudio el modelo no se ha probado, y los predictores se mantienen dentro del rango que vio.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Suitability in the study area.</source>
<translation>Idoneidad en el área de estudio.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The line on the scale is the threshold, and grey has no data.</source>
<translation>La línea de la escala es el umbral, y el gris indica que no hay datos.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Hatched land is beyond the reach of the records.</source>
<translation>El terreno rayado está fuera del alcance de los registros.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The 90% band. In tests on virtual species with as many records, the true value lay between these two maps in about 90% of habitat cells. The band does not allow for biased records, a missing predictor, or conditions that the model has not seen.</source>
<translation>La banda del 90%. En pruebas con especies virtuales con igual número de registros, el valor verdadero quedó entre estos dos mapas en cerca del 90% de las celdas de hábitat. La banda no considera registros sesgados, un predictor ausente ni condiciones que el modelo no ha visto.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>90% band</source>
<translation>Banda del 90%</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The standard deviation among the ensemble's members, or else the fold models. It shows where they disagree. It is no interval, as it misses the errors that they share.</source>
<translation>La desviación estándar entre los miembros del ensamble o, si no, entre los modelos de las particiones. Muestra dónde discrepan. No es un intervalo, pues omite los errores que comparten.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>White dots are records: take care with whom you share this report.</source>
<translation>Los puntos blancos son registros: tenga cuidado con quién comparte este informe.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Records are not drawn, and no outline or extent in this report places one better than a grid of {size}.</source>
<translation>Los registros no se dibujan, y ningún contorno ni extensión de este informe ubica uno con más precisión que una cuadrícula de {size}.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>The map's own outline would, so this picture shows means in cells of {size}, and leaves out the map's edge. The map file has all the detail, and SHOW_RECORDS draws it here.</source>
<translation>El contorno del mapa sí lo haría, así que esta imagen muestra medias en celdas de {size} y omite el borde del mapa. El archivo del mapa tiene todo el detalle, y SHOW_RECORDS lo dibuja aquí.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Trees make the map brightest at the records themselves, so this picture shows means in the cells of that grid. The map file has all the detail: share it with care.</source>
<translation>Los árboles hacen que el mapa sea más intenso en los propios registros, así que esta imagen muestra medias en las celdas de esa cuadrícula. El archivo del mapa tiene todo el detalle: compártalo con cuidado.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>A marginal curve varies one predictor, with the others at their mean among the records, or their commonest class. The dashed curve is a model of that predictor alone. Where the two differ, the predictor shares its signal with others. The rugs show where the records and the background lie: trust a curve only where there are data.</source>
<translation>Una curva marginal varía un predictor, con los demás en su media entre los registros, o en su clase más común. La curva discontinua es un modelo de ese predictor solo. Donde ambas difieren, el predictor comparte su señal con otros. Las marcas junto a los ejes muestran dónde están los registros y el fondo: confíe en una curva solo donde haya datos.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>It shows what this model leans on, not what causes the distribution: of two correlated predictors, one may take all the credit.</source>
<translation>Muestra en qué se apoya este modelo, no qué causa la distribución: de dos predictores correlacionados, uno puede llevarse todo el mérito.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>categorical</source>
<translation>categórico</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>continuous</source>
<translation>continuo</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>left out</source>
<translation>omitido</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>{file}, band {band}</source>
<translation>{file}, banda {band}</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Kind</source>
<translation>Tipo</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Importance</source>
<translation>Importancia</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Cell size</source>
<translation>Tamaño de celda</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Cells without data</source>
<translation>Celdas sin datos</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Used</source>
<translation>Usadas</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Merged</source>
<translation>Fusionadas</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Dropped</source>
<translation>Descartadas</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>“{layer}” has {rows:,} rows. Those used make {count:,} observations: a cell, a shape or a site group counts once.</source>
<translation>«{layer}» tiene {rows:,} filas. Las usadas forman {count:,} observaciones: una celda, una geometría o el grupo de un sitio cuenta una vez.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>“{layer}” is a survey, with {count:,} presences and {absences}.</source>
<translation>«{layer}» es un inventario, con {count:,} presencias y {absences}.</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Outcome</source>
<translation>Resultado</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Records used and dropped</source>
<translation>Registros usados y descartados</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Uncertainty limit</source>
<translation>Límite de incertidumbre</translation>
</message>
<message>
<location filename="../reports/species/report.py" />
<source>Output</source>
<translation>Salida</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>probability of presence, with predictors clamped to their training range</source>
<translation>probabilidad de presencia, con los predictores acotados a su rango de entrenamiento</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>cloglog, with predictors clamped to their training range</source>
<translation>cloglog, con los predictores acotados a su rango de entrenamiento</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>The values are probabilities of presence: the chance that a like survey finds the species at a site.</source>
<translation>Los valores son probabilidades de presencia: la probabilidad de que un inventario similar encuentre la especie en un sitio.</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>This is modelled habitat: it is not the occupied range, and the values are not probabilities of presence.</source>
<translation>Es hábitat modelado: no es la distribución ocupada, y los valores no son probabilidades de presencia.</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>At withheld sites the TSS is {value:.2f} (95% interval {low:.2f} to {high:.2f}), with the threshold that was best at the other sites. Chance is 0, and 1 is perfect.</source>
<translation>En los sitios reservados, el TSS es {value:.2f} (intervalo del 95%: de {low:.2f} a {high:.2f}), con el umbral que fue el mejor en los demás sitios. El azar da 0, y 1 es perfecto.</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>The mean squared error of the probabilities (the Brier score) is {error:.3g}. One probability for all sites would give {flat:.3g}.</source>
<translation>El error cuadrático medio de las probabilidades (la puntuación de Brier) es {error:.3g}. Una sola probabilidad para todos los sitios daría {flat:.3g}.</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>The share of withheld sites with the species, among those with like probabilities, with 95% intervals. Good probabilities lie on the diagonal.</source>
<translation>La proporción de sitios reservados con la especie, entre los de probabilidad similar, con intervalos del 95%. Las buenas probabilidades quedan sobre la diagonal.</translation>
</message>
<message>
<location filename="../reports/species/survey.py" />
<source>These scores are for the sites within reach of the presences. Of the {sites:,} absences beyond reach, {suitable:,} are above the threshold. The species may never have come there, or something that the predictors lack may keep it out.</source>
<translation>Estas puntuaciones son de los sitios al alcance de las presencias. De las {sites:,} ausencias fuera de su alcance, {suitable:,} superan el umbral. Puede que la especie nunca haya llegado allí, o que se lo impida algo que los predictores no recogen.</translation>
</message>
<message>
<location filename="../geodata/earth/crs.py" />
<source>no CRS</source>
<translation>sin SRC</translation>
</message>
<message>
<location filename="../geodata/earth/crs.py" />
<source>The project's datum transformation from {source} to {target} cannot be used. Install its grid file, or choose another in Project &gt; Properties &gt; Transformations.</source>
<translation>No se puede usar la transformación de datum del proyecto de {source} a {target}. Instale su archivo de cuadrícula o elija otra en Proyecto &gt; Propiedades &gt; Transformaciones.</translation>
</message>
<message>
<location filename="../geodata/earth/crs.py" />
<source>Coordinates cannot be turned from {source} into {target}.</source>
<translation>No se pueden transformar las coordenadas de {source} a {target}.</translation>
</message>
<message>
<location filename="../geodata/earth/discs.py" />
<source>The radius (RADIUS_KM) is far smaller than a cell of the grid. Give a larger one, in kilometres, or a finer grid.</source>
<translation>El radio (RADIUS_KM) es mucho menor que una celda de la cuadrícula. Indique uno mayor, en kilómetros, o una cuadrícula más fina.</translation>
</message>
<message>
<location filename="../geodata/earth/distance.py" />
<source>The map has no CRS, and a distance in km needs one. Assign it to the layer.</source>
<translation>El mapa no tiene SRC, y una distancia en km lo necesita. Asígneselo a la capa.</translation>
</message>
<message>
<location filename="../geodata/errors.py" />
<source>“{path}” cannot be written ({cause}). Check that the folder is writable, that the disk has room, and that no program has the file open.</source>
<translation>No se puede escribir «{path}» ({cause}). Compruebe que la carpeta admite escritura, que hay espacio en el disco y que ningún programa tiene abierto el archivo.</translation>
</message>
<message>
<location filename="../geodata/files/locks.py" />
<source>“{path}” cannot be written ({cause}). It may be in use: remove it from the Layers panel, close any other program that has it open, or choose another name.</source>
<translation>No se puede escribir «{path}» ({cause}). Puede estar en uso: quítelo del panel Capas, cierre cualquier otro programa que lo tenga abierto o elija otro nombre.</translation>
</message>
<message>
<location filename="../geodata/files/protected.py" />
<source>The output “{path}” would overwrite an input. Choose another name.</source>
<translation>La salida «{path}» sobrescribiría una entrada. Elija otro nombre.</translation>
</message>
<message>
<location filename="../geodata/files/staging.py" />
<source>The output “{path}” is not an ordinary file. Choose another name.</source>
<translation>La salida «{path}» no es un archivo normal. Elija otro nombre.</translation>
</message>
<message>
<location filename="../geodata/files/staging.py" />
<source>The style of “{path}” would replace that of a vector layer. Choose another name.</source>
<translation>El estilo de «{path}» sustituiría al de una capa vectorial. Elija otro nombre.</translation>
</message>
<message>
<location filename="../geodata/files/staging.py" />
<source>Two outputs are both named “{path}”. Rename one.</source>
<translation>Dos salidas se llaman «{path}». Renombre una.</translation>
</message>
<message>
<location filename="../geodata/legends.py" />
<source>The attribute table “{path}” cannot be read. Build it again, or delete it.</source>
<translation>No se puede leer la tabla de atributos «{path}». Vuelva a crearla, o elimínela.</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>In “{name}”, the value {value:g} is taken to mean “no data”.</source>
<translation>En «{name}», el valor {value:g} se interpreta como «sin datos».</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>“{name}” has negative numbers that were stored without their sign, such as {stored} for -2. They are read as negative.</source>
<translation>«{name}» tiene números negativos que se guardaron sin signo, como {stored} en lugar de -2. Se leen como negativos.</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>“{name}” is circular, like aspect: its highest and lowest values are both north. It is averaged as a direction, but a model takes its two ends for opposites. Use northness and eastness instead. In the Raster Calculator, they are cos({angle}) and sin({angle}), with 0 for flat cells.</source>
<translation>«{name}» es circular, como la orientación: tanto su valor más alto como el más bajo son el norte. Se promedia como una dirección, pero un modelo toma sus dos extremos por opuestos. Use en su lugar las componentes norte y este. En la Calculadora ráster son cos({angle}) y sin({angle}), con 0 en las celdas llanas.</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>The raster “{name}” cannot be read. Its file may be damaged or cut short.</source>
<translation>No se puede leer el ráster «{name}». Su archivo puede estar dañado o incompleto.</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>The raster “{name}” is framed by the value {value:g}, which is far from its other values. If that means “no data”, enter it under Layer Properties &gt; Transparency &gt; Additional no data value, or declare it in the file. If it is real, enter there a number that the layer does not use.</source>
<translation>El ráster «{name}» está rodeado por el valor {value:g}, muy alejado de sus demás valores. Si significa «sin datos», introdúzcalo en Propiedades de la capa &gt; Transparencia &gt; Valores adicionales 'sin dato', o declárelo en el archivo. Si es real, introduzca allí un número que la capa no use.</translation>
</message>
<message>
<location filename="../geodata/rasters/band.py" />
<source>The categorical raster “{name}” has values such as {value:.4g}, which is no class code. Resample the original by nearest neighbour, or use the layer as a continuous predictor.</source>
<translation>El ráster categórico «{name}» tiene valores como {value:.4g}, que no es un código de clase. Remuestree el original por vecino más próximo, o use la capa como predictor continuo.</translation>
</message>
<message>
<location filename="../geodata/rasters/common_grid.py" />
<source>{names} has no CRS, and the other rasters have several. Assign one under Layer Properties &gt; Source.</source>
<translation>{names} no tiene SRC, y los demás rásteres tienen varios. Asigne uno en Propiedades de la capa &gt; Fuente.</translation>
</message>
<message>
<location filename="../geodata/rasters/common_grid.py" />
<source>The rasters share no cell: “{name}” ({crs}) lies outside the area that the others cover. Check its extent and its CRS.</source>
<translation>Los rásteres no comparten ninguna celda: «{name}» ({crs}) queda fuera del área que cubren los demás. Compruebe su extensión y su SRC.</translation>
</message>
<message>
<location filename="../geodata/rasters/coverage.py" />
<source>The rasters share no cell, because {names} has no data in the area. Check its extent and its no-data value, or leave it out.</source>
<translation>Los rásteres no comparten ninguna celda, porque {names} no tiene datos en el área. Compruebe su extensión y su valor «sin datos», u omítalo.</translation>
</message>
<message>
<location filename="../geodata/rasters/coverage.py" />
<source>The rasters share no cell: nowhere do all of {names} have a value. Leave out the ones that cover another area.</source>
<translation>Los rásteres no comparten ninguna celda: en ningún lugar tienen valor a la vez {names}. Omita los que cubren otra área.</translation>
</message>
<message>
<location filename="../geodata/rasters/coverage.py" />
<source>The area “{name}” covers no cell of the rasters. Check its CRS, and any selection or filter on it.</source>
<translation>El área «{name}» no cubre ninguna celda de los rásteres. Compruebe su SRC, y si tiene alguna selección o filtro.</translation>
</message>
<message>
<location filename="../geodata/rasters/partial_tiff.py" />
<source>it is not a north-up grid in degrees</source>
<translation>no es una cuadrícula en grados con el norte arriba</translation>
</message>
<message>
<location filename="../geodata/rasters/partial_tiff.py" />
<source>it points to another file</source>
<translation>apunta a otro archivo</translation>
</message>
<message>
<location filename="../geodata/rasters/stack.py" />
<source>The area has {cells:,} cells, and the limit is {most:,}. Choose a smaller area, or a coarser grid (GRID).</source>
<translation>El área tiene {cells:,} celdas, y el límite es {most:,}. Elija un área menor, o una cuadrícula más gruesa (GRID).</translation>
</message>
<message>
<location filename="../geodata/rasters/tiff_header.py" />
<source>it is not a whole GeoTIFF</source>
<translation>no es un GeoTIFF completo</translation>
</message>
<message>
<location filename="../geodata/rasters/writer.py" />
<source>Rasters are written as GeoTIFFs: end “{name}” in .tif.</source>
<translation>Los rásteres se escriben como GeoTIFF: termine «{name}» en .tif.</translation>
</message>
<message>
<location filename="../geodata/source.py" />
<source>GDAL cannot open the raster “{name}”. Check its path, or export it as a GeoTIFF.</source>
<translation>GDAL no puede abrir el ráster «{name}». Compruebe su ruta o expórtelo como GeoTIFF.</translation>
</message>
<message>
<location filename="../geodata/source.py" />
<source>“{name}” holds several variables: {variables}. Add the ones that you want as layers, or give each as NETCDF:"file":variable.</source>
<translation>«{name}» contiene varias variables: {variables}. Añada como capas las que desee, o indique cada una como NETCDF:"archivo":variable.</translation>
</message>
<message>
<location filename="../geodata/source.py" />
<source>“{name}” has {count} steps of time or depth, and each would be a predictor. Average them, or pick some with “Rearrange bands”.</source>
<translation>«{name}» tiene {count} pasos de tiempo o de profundidad, y cada uno sería un predictor. Promédielos, o elija algunos con «Reorganizar bandas».</translation>
</message>
<message>
<location filename="../geodata/source.py" />
<source>The virtual raster “{name}” reads “{file}”, whose missing cells are words such as NA. It would take them for 0. Give that file itself.</source>
<translation>El ráster virtual «{name}» lee «{file}», cuyas celdas sin datos son palabras como NA. Las tomaría por 0. Indique ese mismo archivo.</translation>
</message>
<message>
<location filename="../geodata/source.py" />
<source>The raster “{name}” is rotated, or is not georeferenced. Make a north-up copy with “Warp (reproject)”.</source>
<translation>El ráster «{name}» está rotado, o no está georreferenciado. Cree una copia orientada al norte con «Combar (reproyectar)».</translation>
</message>
<message>
<location filename="../geodata/vectors/buffers.py" />
<source>The buffers cannot be joined.</source>
<translation>No se pueden unir los buffers.</translation>
</message>
<message>
<location filename="../geodata/vectors/buffers.py" />
<source>The hull cannot be drawn.</source>
<translation>No se puede trazar la envolvente.</translation>
</message>
<message>
<location filename="../geodata/vectors/csv_files.py" />
<source>“{name}” cannot be read as a CSV file.</source>
<translation>No se puede leer «{name}» como archivo CSV.</translation>
</message>
<message>
<location filename="../geodata/vectors/land.py" />
<source>The map of countries, “{path}”, cannot be read.</source>
<translation>No se puede leer el mapa de países, «{path}».</translation>
</message>
<message>
<location filename="../geodata/vectors/shapes.py" />
<source>The shapes of “{name}” cannot be laid on the grid.</source>
<translation>No se pueden situar en la cuadrícula las geometrías de «{name}».</translation>
</message>
<message>
<location filename="../geodata/vectors/text_tables.py" />
<source>“{layer}” has a stray quotation mark in line {line:,} of its file. Remove it.</source>
<translation>«{layer}» tiene una comilla suelta en la línea {line:,} de su archivo. Elimínela.</translation>
</message>
<message>
<location filename="../geodata/vectors/text_tables.py" />
<source>“{layer}” cannot be read as text. The likely cause is its encoding, such as UTF-16 (“Unicode text”). Save it as “CSV UTF-8”.</source>
<translation>«{layer}» no se puede leer como texto. La causa probable es su codificación, por ejemplo UTF-16 («Texto Unicode»). Guárdelo como «CSV UTF-8».</translation>
</message>
<message>
<location filename="../geodata/vectors/tidy_copies.py" />
<source>GDAL cannot read “{path}” as a vector layer or table.</source>
<translation>GDAL no puede leer «{path}» como capa vectorial ni como tabla.</translation>
</message>
<message>
<location filename="../geodata/vectors/tidy_copies.py" />
<source>The sheets or folders {names} of “{layer}” are read as one table. To read one alone, end the path in |layername=name.</source>
<translation>Las hojas o carpetas {names} de «{layer}» se leen como una sola tabla. Para leer solo una, termine la ruta en |layername=nombre.</translation>
</message>
<message>
<location filename="../geodata/vectors/tidy_copies.py" />
<source>“{layer}” has other layers or sheets, which are not read: {names}. To read one of them in place of {used}, end the path in |layername=name.</source>
<translation>«{layer}» tiene otras capas u hojas, que no se leen: {names}. Para leer una de ellas en lugar de {used}, termine la ruta en |layername=nombre.</translation>
</message>
<message>
<location filename="../geodata/vectors/vector_files.py" />
<source>“{path}” names no layer. Write file|layername= and one of {names}.</source>
<translation>«{path}» no nombra ninguna capa. Escriba file|layername= y una de {names}.</translation>
</message>
<message>
<location filename="../geodata/vectors/workbooks.py" />
<source>“{layer}” has the sheets, folders or layers {names}, which may not belong together. Add the right one to QGIS as a layer, end the path in |layername=name, or merge them.</source>
<translation>«{layer}» tiene las hojas, carpetas o capas {names}, que quizá no vayan juntas. Añada la correcta a QGIS como capa, termine la ruta en |layername=nombre, o únalas.</translation>
</message>
<message>
<location filename="../core/analysis/comparison.py" />
<source>Give from 2 to {most} models to compare.</source>
<translation>Indique de 2 a {most} modelos para comparar.</translation>
</message>
<message>
<location filename="../core/analysis/comparison.py" />
<source>“{name}” is categorical in one model and continuous in another. To compare those, copy its column under a second name, and fit one model on the copy.</source>
<translation>«{name}» es categórico en un modelo y continuo en otro. Para compararlos, copie su columna con otro nombre y ajuste uno de los modelos con la copia.</translation>
</message>
<message>
<location filename="../core/analysis/crossvalidation.py" />
<source>The fold has no record.</source>
<translation>La partición no tiene ningún registro.</translation>
</message>
<message>
<location filename="../core/analysis/crossvalidation.py" />
<source>Boyce is undefined: no two windows differ.</source>
<translation>El índice de Boyce no está definido: ninguna ventana difiere de otra.</translation>
</message>
<message>
<location filename="../core/analysis/crossvalidation.py" />
<source>Boyce is undefined for one record.</source>
<translation>El índice de Boyce no está definido para un solo registro.</translation>
</message>
<message>
<location filename="../core/analysis/novelty.py" />
<source>The model “{name}” was imported without its training data. Give them in “Samples” (SAMPLES).</source>
<translation>El modelo «{name}» se importó sin sus datos de entrenamiento. Indíquelos en «Muestras» (SAMPLES).</translation>
</message>
<message>
<location filename="../core/analysis/null_models.py" />
<source>The number of null models must be from 1 to {most:,}.</source>
<translation>El número de modelos nulos debe estar entre 1 y {most:,}.</translation>
</message>
<message>
<location filename="../core/analysis/null_models.py" />
<source>No fold of the real records could be tested. Cross-validate to see why.</source>
<translation>No se pudo probar ninguna partición de los registros reales. Haga una validación cruzada para ver por qué.</translation>
</message>
<message>
<location filename="../core/analysis/null_records.py" />
<source>There are only {places:,} places for {count:,} fake records. Give more background, or a wider bias raster or target group.</source>
<translation>Solo hay {places:,} lugares para {count:,} registros ficticios. Indique más fondo, o un ráster de sesgo o un grupo objetivo más amplio.</translation>
</message>
<message>
<location filename="../core/analysis/null_records.py" />
<source>The fold leaves no place for fake records.</source>
<translation>La partición no deja lugar para registros ficticios.</translation>
</message>
<message>
<location filename="../core/data/samples.py" />
<source>The 0s of “{name}” are background or pseudo-absences, where no one looked for the species. Give a survey whose 0s all have the role “absence”.</source>
<translation>Los 0 de «{name}» son fondo o pseudoausencias, donde nadie buscó la especie. Indique un inventario en el que todos los 0 tengan el rol «absence».</translation>
</message>
<message>
<location filename="../core/joint/evaluation.py" />
<source>A fold leaves too few sites to fit on. Use more folds, or smaller ones.</source>
<translation>Una partición deja demasiado pocos sitios para el ajuste. Use más particiones, o más pequeñas.</translation>
</message>
<message>
<location filename="../core/joint/evaluation.py" />
<source>This version cannot refit the model. Update Nichecast.</source>
<translation>Esta versión no puede volver a ajustar el modelo. Actualice Nichecast.</translation>
</message>
<message>
<location filename="../core/joint/fitting.py" />
<source>Every predictor has one value throughout the sites. Choose others.</source>
<translation>Todos los predictores tienen un único valor en los sitios. Elija otros.</translation>
</message>
<message>
<location filename="../core/joint/fitting.py" />
<source>A joint model takes up to {values:,} species × sites and {terms} terms, and with a full correlation matrix up to {full} species.</source>
<translation>Un modelo conjunto admite hasta {values:,} especies × sitios y {terms} términos y, con una matriz de correlación completa, hasta {full} especies.</translation>
</message>
<message>
<location filename="../core/joint/model.py" />
<source>The model has no species {unknown}. Its species are {names}.</source>
<translation>El modelo no tiene la especie {unknown}. Sus especies son {names}.</translation>
</message>
<message>
<location filename="../core/joint/prediction.py" />
<source>Up to {most} species can be both known and predicted. Name fewer.</source>
<translation>Hasta {most} especies pueden ser a la vez conocidas y predichas. Indique menos.</translation>
</message>
<message>
<location filename="../core/joint/range_checks.py" />
<source>“{name}” lies far outside the range that the model was fitted on, {low:.4g} to {high:.4g}. Check its units, or if it is right, untick “Check units” (CHECK_UNITS).</source>
<translation>«{name}» queda muy fuera del rango con el que se ajustó el modelo, de {low:.4g} a {high:.4g}. Compruebe sus unidades o, si es correcto, desmarque «Comprobar las unidades» (CHECK_UNITS).</translation>
</message>
<message>
<location filename="../core/joint/range_checks.py" />
<source>{share:.3g}% of the values of “{name}” lie outside the range that the model was fitted on, {low:.4g} to {high:.4g}.</source>
<translation>El {share:.3g}% de los valores de «{name}» queda fuera del rango con el que se ajustó el modelo, de {low:.4g} a {high:.4g}.</translation>
</message>
<message>
<location filename="../core/joint/range_checks.py" />
<source>They are clamped to it.</source>
<translation>Se acotan a ese rango.</translation>
</message>
<message>
<location filename="../core/joint/range_checks.py" />
<source>The model is extrapolated there.</source>
<translation>Allí el modelo se extrapola.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>“{table}” has no column for the species {names}.</source>
<translation>«{table}» no tiene columna para la especie {names}.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>Column “{column}” of “{table}” must hold 1, 0, a count or a blank, but row {row} has “{text}”.</source>
<translation>La columna «{column}» de «{table}» debe contener 1, 0, un conteo o un valor en blanco, pero la fila {row} tiene «{text}».</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>Two species of the model match one column of “{table}”. Give each its own.</source>
<translation>Dos especies del modelo coinciden con una misma columna de «{table}». Dé a cada una la suya.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>A joint model needs at least {fewest} sites with every predictor and some species filled in, but “{table}” has {count}.</source>
<translation>Un modelo conjunto necesita al menos {fewest} sitios con datos de todos los predictores y de alguna especie, pero «{table}» tiene {count}.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>{count:,} of {total:,} sites are left out: a predictor is missing, or every species is blank.</source>
<translation>Se omiten {count:,} de {total:,} sitios: falta un predictor, o todas las especies están en blanco.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>Left out, as never or always found: {names}.</source>
<translation>Se omite, por no encontrarse nunca o encontrarse siempre: {names}.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>{names}: only presences and blanks. A blank is unknown, so write 0 where a species was not found.</source>
<translation>{names}: solo presencias y valores en blanco. Un valor en blanco es desconocido, así que escriba 0 donde no se encontró una especie.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>A joint model needs two or more species that have both presences and absences.</source>
<translation>Un modelo conjunto necesita dos o más especies que tengan tanto presencias como ausencias.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>The sites were cut from west to east into {count} folds.</source>
<translation>Los sitios se dividieron de oeste a este en {count} particiones.</translation>
</message>
<message>
<location filename="../core/joint/read_survey.py" />
<source>The sites were dealt into {count} random folds, which flatters a model if neighbours are alike.</source>
<translation>Los sitios se repartieron en {count} particiones aleatorias, lo que sobrevalora un modelo si los vecinos se parecen.</translation>
</message>
<message>
<location filename="../core/linear/solver.py" />
<source>The fit did not converge. Raise the regularisation multiplier, or use fewer feature classes or predictors.</source>
<translation>El ajuste no convergió. Aumente el multiplicador de regularización, o use menos clases de características o predictores.</translation>
</message>
<message>
<location filename="../core/linear/term_notation.py" />
<source>“{text}” is not a term. Write a code and then its predictor, as in L(heat) or HF(rain, 1200). Put a name with commas or brackets in double quotes.</source>
<translation>«{text}» no es un término. Escriba un código y luego su predictor, como L(heat) o HF(rain, 1200). Ponga entre comillas dobles un nombre con comas o paréntesis.</translation>
</message>
<message>
<location filename="../core/messages.py" />
<source>1,000</source>
<translation>1 000</translation>
</message>
<message>
<location filename="../core/messages.py" />
<source>“{name}”</source>
<translation>«{name}»</translation>
</message>
<message>
<location filename="../core/messages.py" />
<source>{names} and {count} more</source>
<translation>{names} y {count} más</translation>
</message>
<message>
<location filename="../core/methods/boosted.py" />
<source>Boosted trees</source>
<translation>Árboles potenciados</translation>
</message>
<message>
<location filename="../core/methods/boosted.py" />
<source>{count}, chosen on withheld rows</source>
<translation>{count}, elegidos con filas reservadas</translation>
</message>
<message>
<location filename="../core/methods/boosted.py" />
<source>The model is a sum of {trees:,} boosted trees, each with up to {leaves} leaves. Its thresholds and training scores come from fits that did not see each record.</source>
<translation>El modelo es una suma de {trees:,} árboles potenciados, cada uno con hasta {leaves} hojas. Sus umbrales y sus métricas de entrenamiento proceden de ajustes que no vieron cada registro.</translation>
</message>
<message>
<location filename="../core/methods/boosted.py" />
<source>Trees</source>
<translation>Árboles</translation>
</message>
<message>
<location filename="../core/methods/boosted.py" />
<source>Learning rate</source>
<translation>Tasa de aprendizaje</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>Ensemble of smooth and lasso models</source>
<translation>Ensamble de modelos suaves y lasso</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>Ensemble of random predictor sets</source>
<translation>Ensamble de conjuntos aleatorios de predictores</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>Ensemble of all pairs of predictors</source>
<translation>Ensamble de todos los pares de predictores</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>Ensemble of smooth models, MaxEnt and trees</source>
<translation>Ensamble de modelos suaves, MaxEnt y árboles</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>Somers' D</source>
<translation>D de Somers</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>The model is an ensemble of {smooth} smooth models and one with a lasso. For {size:,} records, the lasso was given these feature classes: {classes}. The fewer the records, the flatter the smooth models are held. For an atlas, whose records fill a lattice, every member has a lasso instead.</source>
<translation>El modelo es un ensamble de {smooth} modelos suaves y uno con lasso. Con {size:,} registros, el lasso recibió estas clases de características: {classes}. Cuantos menos registros hay, más planos se mantienen los modelos suaves. En un atlas, cuyos registros llenan una retícula, todos los miembros usan lasso.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>The model is an ensemble of {subspaces} models, each of a random half of the predictors.</source>
<translation>El modelo es un ensamble de {subspaces} modelos, cada uno con una mitad aleatoria de los predictores.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>The model is an ensemble of small models, each of a pair of predictors. Pairs in use: {members}, weighted by {score}. Those no better than chance are left out, unless all are.</source>
<translation>El modelo es un ensamble de modelos pequeños, cada uno con un par de predictores. Pares en uso: {members}, ponderados por {score}. Se omiten los que no superan al azar, salvo que ninguno lo supere.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/method.py" />
<source>The model is an ensemble, whose members have these weights: {parts}.</source>
<translation>El modelo es un ensamble, cuyos miembros tienen estos pesos: {parts}.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/pairs.py" />
<source>An ensemble of pairs takes up to {most} predictors. Name fewer in FIELDS.</source>
<translation>Un ensamble de pares admite hasta {most} predictores. Indique menos en FIELDS.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/parts.py" />
<source>Smooth model</source>
<translation>Modelo suave</translation>
</message>
<message>
<location filename="../core/methods/ensemble/parts.py" />
<source>MaxEnt</source>
<translation>MaxEnt</translation>
</message>
<message>
<location filename="../core/methods/ensemble/parts.py" />
<source>Random forest</source>
<translation>Bosque aleatorio</translation>
</message>
<message>
<location filename="../core/methods/ensemble/settings.py" />
<source>“{value}” is no kind of member. In MEMBERS, give any of {keys}.</source>
<translation>«{value}» no es un tipo de miembro. En MEMBERS, indique cualquiera de estos: {keys}.</translation>
</message>
<message>
<location filename="../core/methods/ensemble/settings.py" />
<source>Only the kind “mixed” takes MEMBERS. Choose it, or leave MEMBERS empty.</source>
<translation>Solo el tipo «mixed» admite MEMBERS. Elíjalo, o deje MEMBERS vacío.</translation>
</message>
<message>
<location filename="../core/methods/forest.py" />
<source>The model is a random forest of {trees:,} trees, each with up to {leaves} leaves. Its thresholds and training scores come from the trees that did not see each record.</source>
<translation>El modelo es un bosque aleatorio de {trees:,} árboles, cada uno con hasta {leaves} hojas. Sus umbrales y sus métricas de entrenamiento proceden de los árboles que no vieron cada registro.</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>“{text}” names no feature classes. Give “auto”, or letters of “lqpht”: linear, quadratic, product, hinge and threshold.</source>
<translation>«{text}» no nombra clases de características. Indique «auto», o letras de «lqpht»: lineal, cuadrática, producto, bisagra y umbral.</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>The regularisation multiplier must be 0 or more.</source>
<translation>El multiplicador de regularización debe ser 0 o mayor.</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>linear</source>
<translation>lineal</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>quadratic</source>
<translation>cuadrática</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>product</source>
<translation>producto</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>hinge</source>
<translation>bisagra</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>threshold</source>
<translation>umbral</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>{classes}, chosen by tuning</source>
<translation>{classes}, según la afinación</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>{classes}, chosen by the sample size</source>
<translation>{classes}, según el tamaño de muestra</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>{number} × each term's standard error</source>
<translation>{number} × el error estándar de cada término</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>MaxEnt with a lasso penalty, solved to its optimum</source>
<translation>MaxEnt con penalización lasso, resuelto hasta su óptimo</translation>
</message>
<message>
<location filename="../core/methods/maxent.py" />
<source>MaxEnt with a lasso penalty</source>
<translation>MaxEnt con penalización lasso</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>“{value}” is no method. Give any of {keys}.</source>
<translation>«{value}» no es un método. Indique cualquiera de estos: {keys}.</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>The method “{key}” cannot take {given}. Its settings are: {known}.</source>
<translation>El método «{key}» no admite {given}. Sus ajustes son: {known}.</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>This version cannot follow the model's recipe (method “{method}”). Update Nichecast, or fit the model again.</source>
<translation>Esta versión no puede seguir la receta del modelo (método «{method}»). Actualice Nichecast, o vuelva a ajustar el modelo.</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>imported</source>
<translation>importado</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>“{method}”, which this version of Nichecast does not know</source>
<translation>«{method}», que esta versión de Nichecast no conoce</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>The model “{name}” does not say how it was fitted, so it cannot be refitted. Fit it in Nichecast first.</source>
<translation>El modelo «{name}» no indica cómo se ajustó, así que no puede volver a ajustarse. Ajústelo antes en Nichecast.</translation>
</message>
<message>
<location filename="../core/methods/registry.py" />
<source>Too few records of “{name}”: a model needs at least {fewest}, and {count} can be used. Records in one cell or one “group” count once. Add records, or use finer rasters.</source>
<translation>Hay demasiado pocos registros de «{name}»: un modelo necesita al menos {fewest}, y se pueden usar {count}. Los registros de una misma celda o un mismo «group» cuentan una vez. Añada registros, o use rásteres más finos.</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>an interaction joins terms of two predictors</source>
<translation>una interacción une términos de dos predictores</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>{name} is none of the predictors that vary, {names}</source>
<translation>{name} no es ninguno de los predictores que varían, {names}</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>C is for categorical predictors, and the other codes for continuous ones</source>
<translation>C es para los predictores categóricos, y los demás códigos, para los continuos</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>the classes are {names}</source>
<translation>las clases son {names}</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>there is no such code, or it takes other arguments</source>
<translation>ese código no existe, o lleva otros argumentos</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>knots and powers are numbers with a decimal point</source>
<translation>los nudos y los exponentes son números con punto decimal</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>its code takes other numbers</source>
<translation>su código lleva otros números</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>knots must rise, and lie between {low:g} and {high:g}</source>
<translation>los nudos deben ser crecientes y estar entre {low:g} y {high:g}</translation>
</message>
<message>
<location filename="../core/methods/selection/derived.py" />
<source>The term “{text}” cannot be used: {reason}.</source>
<translation>No se puede usar el término «{text}»: {reason}.</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>χ² test</source>
<translation>Prueba χ²</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>F test</source>
<translation>Prueba F</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Randomisation test</source>
<translation>Prueba de aleatorización</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Gain in training AUC</source>
<translation>Mejora del AUC de entrenamiento</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Gain in AUC on a survey</source>
<translation>Mejora del AUC en un inventario</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Fall in prediction error on a survey</source>
<translation>Reducción del error de predicción en un inventario</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Forward</source>
<translation>Hacia delante</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Forward-backward</source>
<translation>Hacia delante y atrás</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>Backward</source>
<translation>Hacia atrás</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>MaxEnt with no penalty, on a list of terms</source>
<translation>MaxEnt sin penalización, con una lista de términos</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>MaxEnt with no penalty, on terms chosen by stepwise selection</source>
<translation>MaxEnt sin penalización, con términos elegidos por selección paso a paso</translation>
</message>
<message>
<location filename="../core/methods/selection/method.py" />
<source>A few terms, by forward selection</source>
<translation>Pocos términos, por selección hacia delante</translation>
</message>
<message>
<location filename="../core/methods/selection/procedure.py" />
<source>This criterion needs a presence/absence survey (SURVEY).</source>
<translation>Este criterio necesita un inventario de presencia/ausencia (SURVEY).</translation>
</message>
<message>
<location filename="../core/methods/selection/procedure.py" />
<source>The survey (SURVEY) must be other data than the samples.</source>
<translation>El inventario (SURVEY) debe contener datos distintos de las muestras.</translation>
</message>
<message>
<location filename="../core/methods/selection/settings.py" />
<source>{names} is no kind of derived variable. Choose among {codes}.</source>
<translation>{names} no es un tipo de variable derivada. Elija entre {codes}.</translation>
</message>
<message>
<location filename="../core/methods/selection/settings.py" />
<source>The significance level α must lie strictly between 0 and 1.</source>
<translation>El nivel de significación α debe estar estrictamente entre 0 y 1.</translation>
</message>
<message>
<location filename="../core/methods/selection/settings.py" />
<source>A randomisation test at α = {alpha:g} needs at least {least:,} runs, and the limit is {most:,}. Raise α, or change the number of runs.</source>
<translation>Una prueba de aleatorización con α = {alpha:g} necesita al menos {least:,} aleatorizaciones, y el límite es {most:,}. Aumente α, o cambie el número de aleatorizaciones.</translation>
</message>
<message>
<location filename="../core/methods/selection/stepwise.py" />
<source>Backward selection would start from {count:,} terms, and the limit is {most}. Select forward, or use fewer predictors or classes.</source>
<translation>La selección hacia atrás partiría de {count:,} términos, y el límite es {most}. Seleccione hacia delante, o use menos predictores o clases.</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>Give from 1 to {most:,} combinations of feature sets and multipliers.</source>
<translation>Indique de 1 a {most:,} combinaciones de conjuntos de características y multiplicadores.</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>The score is undefined.</source>
<translation>La métrica no está definida.</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>No setting could be scored. {reason}</source>
<translation>No se pudo evaluar ninguna configuración. {reason}</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>A fold failed: {reason}</source>
<translation>Falló una partición: {reason}</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>AICc is undefined: too many terms for the records.</source>
<translation>El AICc no está definido: hay demasiados términos para los registros.</translation>
</message>
<message>
<location filename="../core/methods/tuned_maxent.py" />
<source>MaxEnt with tuned settings</source>
<translation>MaxEnt con ajustes afinados</translation>
</message>
<message>
<location filename="../core/model/band.py" />
<source>Lower bound (90% band)</source>
<translation>Límite inferior (banda del 90%)</translation>
</message>
<message>
<location filename="../core/model/band.py" />
<source>Upper bound (90% band)</source>
<translation>Límite superior (banda del 90%)</translation>
</message>
<message>
<location filename="../core/model/band.py" />
<source>The model “{name}” does not say how many records it was fitted on, so it has no 90% band. Fit it in Nichecast first, or skip the bounds.</source>
<translation>El modelo «{name}» no indica con cuántos registros se ajustó, así que no tiene banda del 90%. Ajústelo primero en Nichecast, u omita los límites.</translation>
</message>
<message>
<location filename="../core/model/band.py" />
<source>The model “{name}” was calibrated on a survey whose error is unknown, so it has no 90% band. Use the model from before the calibration, or skip the bounds.</source>
<translation>El modelo «{name}» se calibró con un inventario cuyo error se desconoce, así que no tiene banda del 90%. Use el modelo anterior a la calibración, u omita los límites.</translation>
</message>
<message>
<location filename="../core/model/design.py" />
<source>A fit needs both presences and background rows.</source>
<translation>Un ajuste necesita tanto presencias como filas de fondo.</translation>
</message>
<message>
<location filename="../core/model/design.py" />
<source>Every predictor has one value throughout the samples. Widen the study area, or choose predictors that vary in it.</source>
<translation>Todos los predictores tienen un único valor en las muestras. Amplíe el área de estudio, o elija predictores que varíen en ella.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>line {number} is “{line}”</source>
<translation>la línea {number} es «{line}»</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>it lacks {keys}</source>
<translation>le falta {keys}</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>it has no features, or no background</source>
<translation>no tiene características, o no tiene fondo</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>the lines of “{name}” do not give its range</source>
<translation>las líneas de «{name}» no dan su rango</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>Maxent has no form for a probability of presence, or for a mean of outputs.</source>
<translation>Maxent no puede expresar una probabilidad de presencia, ni una media de salidas.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>This model is not a sum of terms, so Maxent has no form for it.</source>
<translation>Este modelo no es una suma de términos, así que Maxent no puede representarlo.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>Maxent has no form for some of this model's terms. To export a model, select it among the derived variables L, HF, HR and T.</source>
<translation>Maxent no puede expresar algunos términos de este modelo. Para exportar un modelo, selecciónelo entre las variables derivadas L, HF, HR y T.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>Maxent cannot read the names {names}. Rename those predictors without {marks}, and fit again.</source>
<translation>Maxent no puede leer los nombres {names}. Renombre esos predictores sin {marks}, y vuelva a ajustar.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>Maxent needs numbers as classes, but {names} has words. Recode it, and fit again.</source>
<translation>Maxent necesita números como clases, pero {names} tiene palabras. Recodifíquelo, y vuelva a ajustar.</translation>
</message>
<message>
<location filename="../core/model/lambdas_file.py" />
<source>“{name}” is not a whole Maxent .lambdas file: {detail}.</source>
<translation>«{name}» no es un archivo .lambdas de Maxent completo: {detail}.</translation>
</message>
<message>
<location filename="../core/model/prediction.py" />
<source>The logistic τ must lie strictly between 0 and 1.</source>
<translation>La τ logística debe estar estrictamente entre 0 y 1.</translation>
</message>
<message>
<location filename="../core/model/prediction.py" />
<source>The model “{name}” has no cumulative table. Choose another scale.</source>
<translation>El modelo «{name}» no tiene tabla acumulada. Elija otra escala.</translation>
</message>
<message>
<location filename="../core/model/scales.py" />
<source>Suitability (cloglog)</source>
<translation>Idoneidad (cloglog)</translation>
</message>
<message>
<location filename="../core/model/scales.py" />
<source>Suitability (logistic)</source>
<translation>Idoneidad (logistic)</translation>
</message>
<message>
<location filename="../core/model/scales.py" />
<source>Relative occurrence rate (raw)</source>
<translation>Tasa relativa de ocurrencia (raw)</translation>
</message>
<message>
<location filename="../core/model/scales.py" />
<source>Cumulative percent (cumulative)</source>
<translation>Porcentaje acumulado (cumulative)</translation>
</message>
<message>
<location filename="../core/model/scales.py" />
<source>Probability ratio (ratio)</source>
<translation>Razón de probabilidades (ratio)</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>“{path}” is a joint model of several species. Use the tools under “8 Communities”.</source>
<translation>«{path}» es un modelo conjunto de varias especies. Use las herramientas de «8 Comunidades».</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>“{path}” is a model of one species. This tool needs one from “Fit a joint species model”.</source>
<translation>«{path}» es un modelo de una sola especie. Esta herramienta necesita uno de «Ajustar un modelo conjunto de especies».</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>The model file “{path}” does not exist.</source>
<translation>El archivo de modelo «{path}» no existe.</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>The model file “{path}” has format {number}, which is newer than this version reads. Update Nichecast.</source>
<translation>El archivo de modelo «{path}» tiene el formato {number}, más reciente que los que lee esta versión. Actualice Nichecast.</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>The model file “{path}” is damaged, or is not a Nichecast model ({detail}). Restore it from a copy, or fit the model again.</source>
<translation>El archivo de modelo «{path}» está dañado, o no es un modelo de Nichecast ({detail}). Restáurelo desde una copia, o vuelva a ajustar el modelo.</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>“{path}” is too large for a model file: it has {size:,} MB, and the limit is {most:,} MB. Fit a model with fewer predictors or species.</source>
<translation>«{path}» es demasiado grande para un archivo de modelo: tiene {size:,} MB y el límite es {most:,} MB. Ajuste un modelo con menos predictores o especies.</translation>
</message>
<message>
<location filename="../core/modelfile.py" />
<source>The model has a member of the kind “{kind}”, which this version does not know. Update Nichecast.</source>
<translation>El modelo tiene un miembro del tipo «{kind}», que esta versión no conoce. Actualice Nichecast.</translation>
</message>
<message>
<location filename="../core/scoring/calibration.py" />
<source>The model was fitted on these samples, so they would flatter it. Give another survey.</source>
<translation>El modelo se ajustó con estas muestras, así que lo sobrevalorarían. Indique otro inventario.</translation>
</message>
<message>
<location filename="../core/scoring/calibration.py" />
<source>A calibration needs at least {fewest} presences and as many absences, but the survey has {0} and {1}.</source>
<translation>Una calibración necesita al menos {fewest} presencias y otras tantas ausencias, pero el inventario tiene {0} y {1}.</translation>
</message>
<message>
<location filename="../core/scoring/calibration.py" />
<source>In this survey the species is no commoner where the model rates places higher, so the model cannot be calibrated. Check that the survey is of the same species.</source>
<translation>En este inventario la especie no es más frecuente donde el modelo da valores más altos, así que no se puede calibrar. Compruebe que el inventario es de la misma especie.</translation>
</message>
<message>
<location filename="../core/scoring/heldout.py" />
<source>The fold has too little background to compare its records with.</source>
<translation>La partición tiene demasiado poco fondo con el que comparar sus registros.</translation>
</message>
<message>
<location filename="../core/scoring/independence.py" />
<source>The samples in TRAINING are not those that the model was fitted on.</source>
<translation>Las muestras de TRAINING no son aquellas con las que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../core/simulation/virtual_species.py" />
<source>“{text}” is not a response. Write gaussian(name, optimum, width), logistic(name, midpoint, width), linear(name, where 0, where 1), or classes(name, 1=1, 2=0.5, *=0) with values from 0 to 1.</source>
<translation>«{text}» no es una respuesta. Escriba gaussian(nombre, óptimo, ancho), logistic(nombre, punto medio, ancho), linear(nombre, dónde vale 0, dónde vale 1), o classes(nombre, 1=1, 2=0.5, *=0) con valores de 0 a 1.</translation>
</message>
<message>
<location filename="../core/simulation/virtual_species.py" />
<source>The response “{text}” names none of the predictors, {names}.</source>
<translation>La respuesta «{text}» no nombra ninguno de los predictores, {names}.</translation>
</message>
<message>
<location filename="../core/simulation/virtual_species.py" />
<source>Every predictor has one value throughout the study area.</source>
<translation>Todos los predictores tienen un único valor en el área de estudio.</translation>
</message>
<message>
<location filename="../core/stats/collinearity.py" />
<source>asked for</source>
<translation>solicitado</translation>
</message>
<message>
<location filename="../core/stats/collinearity.py" />
<source>categorical, so not screened</source>
<translation>categórico, así que no se criba</translation>
</message>
<message>
<location filename="../core/stats/collinearity.py" />
<source>constant</source>
<translation>constante</translation>
</message>
<message>
<location filename="../core/stats/collinearity.py" />
<source>r = {r:.2f} with {name}</source>
<translation>r = {r:.2f} con {name}</translation>
</message>
<message>
<location filename="../core/stats/collinearity.py" />
<source>it would raise a variance inflation above {most:g}</source>
<translation>elevaría una inflación de la varianza por encima de {most:g}</translation>
</message>
<message>
<location filename="../core/stats/fold_schemes.py" />
<source>Spatial folds need the columns x and y, or lon and lat, filled in nearly every row.</source>
<translation>Las particiones espaciales necesitan las columnas x e y, o lon y lat, con datos en casi todas las filas.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>South-west</source>
<translation>Suroeste</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>South-east</source>
<translation>Sureste</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>North-west</source>
<translation>Noroeste</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>North-east</source>
<translation>Noreste</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>Rows of one “group” are in different folds. Give each group one “fold”.</source>
<translation>Hay filas de un mismo «group» en particiones distintas. Dé a cada grupo un solo «fold».</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>The {count} folds are those of the column “fold”.</source>
<translation>Las {count} particiones son las de la columna «fold».</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>The samples have no coordinates and few records, so each of the {count} was left out in turn.</source>
<translation>Las muestras no tienen coordenadas y hay pocos registros, así que cada uno de los {count} se dejó fuera por turno.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>The samples have no coordinates, so they were dealt into {count} random folds.</source>
<translation>Las muestras no tienen coordenadas, así que se repartieron en {count} particiones aleatorias.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>With so few records, the study area was cut into {count} spatial blocks: one for each.</source>
<translation>Con tan pocos registros, el área de estudio se dividió en {count} bloques espaciales: uno por registro.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>The study area was cut into {count} spatial blocks with near-equal numbers of records.</source>
<translation>El área de estudio se dividió en {count} bloques espaciales con casi el mismo número de registros.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>All the records fall in one fold, so none is left to fit. Use smaller folds.</source>
<translation>Todos los registros caen en una sola partición, y no queda ninguno para el ajuste. Use particiones más pequeñas.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>There are {count} folds.</source>
<translation>Hay {count} particiones.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>Blocks come from halving, so their number must be 2, 4, 8, 16 and so on.</source>
<translation>Los bloques se obtienen dividiendo en mitades, así que su número debe ser 2, 4, 8, 16, etc.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>A checkerboard has 2 or 4 folds.</source>
<translation>Un tablero de ajedrez tiene 2 o 4 particiones.</translation>
</message>
<message>
<location filename="../core/stats/folds.py" />
<source>That makes {count:,} folds, and the limit is {most:,}. Use fewer, larger folds.</source>
<translation>Eso da {count:,} particiones, y el límite es {most:,}. Use menos particiones, y más grandes.</translation>
</message>
<message>
<location filename="../core/stats/metrics.py" />
<source>The step of the Boyce windows is too small for these scores.</source>
<translation>El paso de las ventanas de Boyce es demasiado pequeño para estos valores.</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>10th-percentile training presence</source>
<translation>percentil 10 de las presencias de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>minimum training presence</source>
<translation>presencia mínima de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>maximum training sensitivity plus specificity</source>
<translation>máxima sensibilidad más especificidad de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>equal training sensitivity and specificity</source>
<translation>igual sensibilidad y especificidad de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>maximum training TSS</source>
<translation>máximo TSS de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>maximum training kappa</source>
<translation>máximo kappa de entrenamiento</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>fixed cumulative value 1</source>
<translation>valor acumulado fijo de 1</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>fixed cumulative value 5</source>
<translation>valor acumulado fijo de 5</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>fixed cumulative value 10</source>
<translation>valor acumulado fijo de 10</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>balance of training omission, area and threshold</source>
<translation>equilibrio entre omisión de entrenamiento, área y umbral</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>equal entropy of the thresholded and original distributions</source>
<translation>igual entropía de la distribución con umbral y la original</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>equal test sensitivity and specificity</source>
<translation>igual sensibilidad y especificidad de prueba</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>maximum test sensitivity plus specificity</source>
<translation>máxima sensibilidad más especificidad de prueba</translation>
</message>
<message>
<location filename="../core/stats/thresholds.py" />
<source>value expected to hold 90% of occurrences</source>
<translation>valor que se espera que abarque el 90% de las presencias</translation>
</message>
<message>
<location filename="../core/tables/axes.py" />
<source>In “{table}”, the “O” of the longitude in row {row} could mean west (Oeste) or east (Ost). Replace it with W or E.</source>
<translation>En «{table}», la «O» de la longitud de la fila {row} puede significar oeste (Oeste) o este (Ost). Sustitúyala por W o E.</translation>
</message>
<message>
<location filename="../core/tables/axes.py" />
<source>In column “{column}” of “{table}”, “{text}” in row {row} does not agree with its hemisphere. Use N or S for a latitude, E or W for a longitude, and no minus sign.</source>
<translation>En la columna «{column}» de «{table}», «{text}» en la fila {row} no concuerda con su hemisferio. Use N o S para una latitud, E o W para una longitud, y ningún signo menos.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Left out, as empty or as identifiers: {names}.</source>
<translation>Se omiten las columnas vacías o de identificadores: {names}.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>{count} of {total} rows are left out: a value is missing or the weight is 0.</source>
<translation>Se omiten {count} de {total} filas: falta un valor o el peso es 0.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{table}” has no values in a column “{name}”.</source>
<translation>«{table}» no tiene valores en una columna «{name}».</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>In “{table}”, {names} cannot be a predictor, because the name is reserved. Leave the column out, or rename it.</source>
<translation>En «{table}», {names} no puede ser un predictor, porque el nombre está reservado. Omita la columna, o cámbiele el nombre.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{name}” looks like a column of classes, and is used as one. If its values are measurements, name the predictors in FIELDS.</source>
<translation>«{name}» parece una columna de clases y se usa como tal. Si sus valores son medidas, indique los predictores en FIELDS.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Two predictor columns of “{table}” have the same name. Rename one.</source>
<translation>Dos columnas de predictores de «{table}» tienen el mismo nombre. Renombre una.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{table}” has no predictor column. Make it with “Build samples”.</source>
<translation>«{table}» no tiene ninguna columna de predictor. Créela con «Construir muestras».</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{table}” has over {most} predictors. Name fewer in FIELDS.</source>
<translation>«{table}» tiene más de {most} predictores. Indique menos en FIELDS.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Column “{column}” of “{table}” is blank for all presences or all background rows. Remove it, or name the predictors in FIELDS.</source>
<translation>La columna «{column}» de «{table}» está en blanco en todas las presencias o en todas las filas de fondo. Quítela, o indique los predictores en FIELDS.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{name}” is missing in {count} rows.</source>
<translation>«{name}» falta en {count} filas.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{table}” is not a samples table: it needs rows, and a column “presence” of 1 and 0. Make one with “Build samples”.</source>
<translation>«{table}» no es una tabla de muestras: necesita filas y una columna «presence» de 1 y 0. Cree una con «Construir muestras».</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Its header names the columns {columns}.</source>
<translation>Su encabezado nombra las columnas {columns}.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Column “{column}” of “{table}” must hold 1 or 0, but row {row} has “{text}”.</source>
<translation>La columna «{column}» de «{table}» debe contener 1 o 0, pero la fila {row} tiene «{text}».</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>“{table}” needs both presences (1) and background rows (0), but has {presences} and {others} that can be used. If some of its features are selected or filtered, clear that.</source>
<translation>«{table}» necesita tanto presencias (1) como filas de fondo (0), pero tiene {presences} y {others} utilizables. Si tiene objetos seleccionados o filtrados, quite la selección o el filtro.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>Weights cannot be negative, but that in row {row} of “{table}” is.</source>
<translation>Los pesos no pueden ser negativos, pero el de la fila {row} de «{table}» lo es.</translation>
</message>
<message>
<location filename="../core/tables/read_samples.py" />
<source>The presences in “{table}” are of several species: {names}. Filter it to one species and the background, or remove the column “{column}” to model them as one.</source>
<translation>Las presencias de «{table}» son de varias especies: {names}. Filtre la tabla para dejar una especie y el fondo, o quite la columna «{column}» para modelarlas como una sola.</translation>
</message>
<message>
<location filename="../core/tables/read_sites.py" />
<source>“{table}” lacks predictors that the model needs: {names}. Add or rename these columns.</source>
<translation>A «{table}» le faltan predictores que el modelo necesita: {names}. Añada o renombre esas columnas.</translation>
</message>
<message>
<location filename="../core/tables/read_sites.py" />
<source>In {count:,} rows, “{name}” has a class that the model never saw. It has no effect.</source>
<translation>En {count:,} filas, «{name}» tiene una clase que el modelo nunca vio. No tiene ningún efecto.</translation>
</message>
<message>
<location filename="../core/tables/read_sites.py" />
<source>No value of “{source}” is a class that the model knows ({classes}). Use the class codes that the model was fitted on.</source>
<translation>Ningún valor de «{source}» es una clase que el modelo conozca ({classes}). Use los códigos de clase con los que se ajustó el modelo.</translation>
</message>
<message>
<location filename="../core/tables/swd.py" />
<source>“{table}” is not an SWD file: that has rows of species, x, y and then the predictors. For a table with a column “presence”, leave “SWD background” empty.</source>
<translation>«{table}» no es un archivo SWD, cuyas filas tienen la especie, x, y, y luego los predictores. Para una tabla con una columna «presence», deje vacío «Fondo SWD».</translation>
</message>
<message>
<location filename="../core/tables/swd.py" />
<source>“{table}” holds the species {names}. Type one of them in “Species” (SPECIES).</source>
<translation>«{table}» contiene las especies {names}. Escriba una de ellas en «Especie» (SPECIES).</translation>
</message>
<message>
<location filename="../core/tables/swd.py" />
<source>The background “{table}” lacks the predictors {names}.</source>
<translation>Al fondo «{table}» le faltan los predictores {names}.</translation>
</message>
<message>
<location filename="../core/tables/table.py" />
<source>In column “{column}” of “{table}”, the name in row {row} cannot be read, so different names may look alike. Save the table as UTF-8, or set the layer's encoding in its properties.</source>
<translation>En la columna «{column}» de «{table}» no se puede leer el nombre de la fila {row}, así que nombres distintos podrían parecer iguales. Guarde la tabla como UTF-8, o indique la codificación de la capa en sus propiedades.</translation>
</message>
<message>
<location filename="../core/tables/table.py" />
<source>Column “{column}” of “{table}” must hold numbers, but row {row} has “{text}”. Correct it, or leave it blank.</source>
<translation>La columna «{column}» de «{table}» debe contener números, pero la fila {row} tiene «{text}». Corrija el valor, o déjelo en blanco.</translation>
</message>
<message>
<location filename="../core/tables/table.py" />
<source>Column “{column}” of “{table}” has over {most} classes. Merge them, or name the predictors in “Predictor fields” (FIELDS).</source>
<translation>La columna «{column}» de «{table}» tiene más de {most} clases. Fusiónelas, o indique los predictores en «Campos de predictores» (FIELDS).</translation>
</message>
<message>
<location filename="../core/tables/table.py" />
<source>In column “{column}” of “{table}”, “{text}” in row {row} could hold a decimal mark or a thousands separator. Save the table with decimal points and no thousands separators.</source>
<translation>En la columna «{column}» de «{table}», «{text}», en la fila {row}, podría tener un separador decimal o de miles. Guarde la tabla con punto decimal y sin separadores de miles.</translation>
</message>
<message>
<location filename="../core/tables/table.py" />
<source>Column “{column}” of “{table}” mixes numbers and words: row {row} has “{text}”. Correct it, leave it blank, or name the column in “Categorical fields” (CATEGORICAL_FIELDS).</source>
<translation>La columna «{column}» de «{table}» mezcla números y palabras: la fila {row} tiene «{text}». Corrija el valor, déjelo en blanco, o indique la columna en «Campos categóricos» (CATEGORICAL_FIELDS).</translation>
</message>
<message>
<location filename="../core/tables/unit_checks.py" />
<source>“{source}” seems to be in other units than the predictor “{name}”: it runs from {low:.4g} to {high:.4g}, and the model was fitted on {least:.4g} to {most:.4g}. Convert it (value × {factor:.6g} {shift:+.6g} would match), or if it is right, untick “Check units” (CHECK_UNITS).</source>
<translation>«{source}» parece estar en unidades distintas de las del predictor «{name}»: va de {low:.4g} a {high:.4g}, y el modelo se ajustó con valores de {least:.4g} a {most:.4g}. Conviértalo (valor × {factor:.6g} {shift:+.6g} coincidiría) o, si es correcto, desmarque «Comprobar las unidades» (CHECK_UNITS).</translation>
</message>
<message>
<location filename="../core/trees/limits.py" />
<source>The number of trees must be a whole number from {fewest} to {most:,}.</source>
<translation>El número de árboles debe ser un entero de {fewest} a {most:,}.</translation>
</message>
<message>
<location filename="../core/trees/limits.py" />
<source>With {predictors:,} predictors, a model can have at most {most:,} trees. Use fewer trees or fewer predictors.</source>
<translation>Con {predictors:,} predictores, un modelo puede tener como máximo {most:,} árboles. Use menos árboles o menos predictores.</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Areas of change</source>
<translation>Áreas de cambio</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Map the present</source>
<translation>Cartografiar el presente</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Map the scenario</source>
<translation>Cartografiar el escenario</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Novelty in the scenario</source>
<translation>Condiciones no análogas en el escenario</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Report on the model</source>
<translation>Informe del modelo</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Suitability in the scenario</source>
<translation>Idoneidad en el escenario</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Suitability today</source>
<translation>Idoneidad actual</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Rasters of the scenario</source>
<translation>Rásteres del escenario</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Fits and tests the recommended ensemble, maps it today and under one scenario, maps where it extrapolates, and measures loss, stable and gain at the threshold of the present, with the range of change that the data allow. For several scenarios, use “Model a species” with a folder of them.</source>
<translation>Ajusta y prueba el ensamble recomendado, lo cartografía en el presente y en un escenario, cartografía dónde extrapola, y mide la pérdida, el área estable y la ganancia con el umbral del presente, con el intervalo de cambio que permiten los datos. Para varios escenarios, use «Modelar una especie» con una carpeta que los contenga.</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>The members, and the scores on withheld records.</source>
<translation>Los miembros, y las métricas con los registros reservados.</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>The predictors that change.</source>
<translation>Los predictores que cambian.</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>The present layers that the scenario leaves out, the categorical ones too.</source>
<translation>Las capas del presente que el escenario no incluye, también las categóricas.</translation>
</message>
<message>
<location filename="../models/climateworkflow.model3" />
<source>Which species to use, if the layer holds several; * uses them all as one. For a layer with no species column, it is the name to give the species.</source>
<translation>Qué especie usar, si la capa contiene varias; * las usa todas como una sola. En una capa sin columna de especie, es el nombre que se le dará a la especie.</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>Report on the fit</source>
<translation>Informe del ajuste</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>Report on the scores</source>
<translation>Informe de las métricas</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>Columns of 1 and 0, or of counts. A blank is unknown.</source>
<translation>Columnas de 1 y 0, o de conteos. Un valor en blanco es desconocido.</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>The case study of Wilkinson et al. (2021), for any survey. It fits a joint model, scores every kind of prediction in five random folds, draws the response curves, and predicts at the surveyed sites. The paper used 9 frogs at 104 ponds in Melbourne, with Lit_ewing as the known species.</source>
<translation>El caso de estudio de Wilkinson et al. (2021), para cualquier inventario. Ajusta un modelo conjunto, evalúa cada tipo de predicción en cinco particiones aleatorias, dibuja las curvas de respuesta y predice en los sitios del inventario. El artículo usó 9 ranas en 104 estanques de Melbourne, con Lit_ewing como especie conocida.</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>The columns to use as predictors.</source>
<translation>Las columnas que se usarán como predictores.</translation>
</message>
<message>
<location filename="../models/jointworkflow.model3" />
<source>The species that the conditional predictions are given.</source>
<translation>Las especies a las que se condicionan las predicciones condicionales.</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>Folder of predictors</source>
<translation>Carpeta de predictores</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>Source of the climate</source>
<translation>Fuente del clima</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>Gets a species' records from GBIF and the climate of an area, then fits, tests and maps a model, and writes the package. It needs a network. For future climates, name climate models, pathways or periods. Read the report's finding before you use the map.</source>
<translation>Obtiene de GBIF los registros de una especie, y el clima de un área; luego ajusta, prueba y cartografía un modelo, y escribe el paquete. Necesita conexión a la red. Para climas futuros, indique modelos climáticos, trayectorias o periodos. Lea la conclusión del informe antes de usar el mapa.</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>One address in place of those of GBIF and the archives. To move only one of them, use sources.json.</source>
<translation>Una sola dirección en lugar de las de GBIF y los repositorios. Para cambiar solo una de ellas, use sources.json.</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>Polygons in any CRS. Records are sought, and the map is made, only inside them.</source>
<translation>Polígonos en cualquier SRC. Los registros se buscan, y el mapa se hace, solo dentro de ellos.</translation>
</message>
<message>
<location filename="../models/nameworkflow.model3" />
<source>WorldClim is for non-commercial use only.</source>
<translation>WorldClim es solo para uso no comercial.</translation>
</message>
<message>
<location filename="../models/rareworkflow.model3" />
<source>Report on the null models</source>
<translation>Informe de los modelos nulos</translation>
</message>
<message>
<location filename="../models/rareworkflow.model3" />
<source>Sites to survey</source>
<translation>Sitios a prospectar</translation>
</message>
<message>
<location filename="../models/rareworkflow.model3" />
<source>A row for each species, with the grid of its AOO.</source>
<translation>Una fila por especie, con la cuadrícula de su AOO.</translation>
</message>
<message>
<location filename="../models/rareworkflow.model3" />
<source>Fits the recommended ensemble, tests it against 99 null models, maps it and its members' spread, picks 20 sites to survey next, and measures the extent of occurrence and the area of occupancy. The records and the rasters need a CRS.</source>
<translation>Ajusta el ensamble recomendado, lo prueba frente a 99 modelos nulos, lo cartografía con la dispersión entre sus miembros, elige los 20 próximos sitios a prospectar, y mide la extensión de presencia y el área de ocupación. Los registros y los rásteres necesitan un SRC.</translation>
</message>
<message>
<location filename="../models/rareworkflow.model3" />
<source>The standard deviation among an ensemble's members, or else among the models of a cross-validation's folds.</source>
<translation>La desviación estándar entre los miembros de un ensamble o, si no, entre los modelos de las particiones de una validación cruzada.</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>Draw pseudo-absences</source>
<translation>Extraer pseudoausencias</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>Report on maximum kappa</source>
<translation>Informe del máximo kappa</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>Report on the replicates</source>
<translation>Informe de las réplicas</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>Scores at maximum kappa</source>
<translation>Métricas con el máximo kappa</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>Scores of the replicates</source>
<translation>Métricas de las réplicas</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>0 is unsuitable. 1 is suitable, or 1 to 3 are low, medium and high.</source>
<translation>0 es no idóneo. 1 es idóneo, o bien 1 a 3 son bajo, medio y alto.</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>A protocol common in agency reports. It fits 20 replicates, each with a random 25% of the records withheld, and scores them by AUC, gain and the continuous Boyce index (logistic scale, windows 0.1 wide, 0.25 apart, up to 0.85). It then draws as many pseudo-absences as records, over 5 km from any record, and classifies the map at the threshold of maximum kappa. The rasters or the records need a CRS. Its random splits, and its kappa on the training records, flatter the model: use it to compare with such reports, and “Model a species” to decide.</source>
<translation>Un protocolo habitual en informes de organismos públicos. Ajusta 20 réplicas, cada una con un 25% aleatorio de los registros reservado, y las evalúa por AUC, ganancia e índice de Boyce continuo (escala logística, ventanas de 0.1 de ancho, cada 0.25, hasta 0.85). Luego extrae tantas pseudoausencias como registros, a más de 5 km de cualquier registro, y clasifica el mapa con el umbral de máximo kappa. Los rásteres o los registros necesitan un SRC. Sus divisiones aleatorias, y su kappa con los registros de entrenamiento, sobrevaloran el modelo: úselo para comparar con esos informes, y «Modelar una especie» para decidir.</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>The scores, with the ROC and P/E curves.</source>
<translation>Las métricas, con las curvas ROC y P/E.</translation>
</message>
<message>
<location filename="../models/replicatesworkflow.model3" />
<source>The standard deviation among the models of the cross-validation's folds.</source>
<translation>La desviación estándar entre los modelos de las particiones de la validación cruzada.</translation>
</message>
<message>
<location filename="../models/speciesworkflow.model3" />
<source>Builds samples, fits the recommended ensemble, maps it and draws its response curves. It maps the study area. It does not test the model: “Model a species” does. To adapt it, open models/speciesworkflow.model3 of the plugin folder in the modeler, and save a copy.</source>
<translation>Construye las muestras, ajusta el ensamble recomendado, lo cartografía y dibuja sus curvas de respuesta. Cartografía el área de estudio. No evalúa el modelo: eso lo hace «Modelar una especie». Para adaptarlo, abra models/speciesworkflow.model3 de la carpeta del complemento en el modelador y guarde una copia.</translation>
</message>
</context>
</TS>
