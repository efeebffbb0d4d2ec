<case title="A stray double quote in PATH does not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <path entry='stray"quote'/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
