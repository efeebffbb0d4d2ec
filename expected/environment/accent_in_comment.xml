<case title="An accent in a comment does not stop a build that copies source into PTX">
  <origin>https://github.com/cms-patatrack/pixeltrack-standalone/pull/416</origin>
  <build flags="-src-in-ptx"/>
  <builds/>
</case>
